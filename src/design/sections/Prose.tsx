import type { ReactElement } from 'react';
import type { ViewOf } from '../../content/compose/view';
import { quiet } from '../theme/text';
import { space } from '../theme/tokens';
import { useChrome } from '../ui/chrome';
import { Contents } from './Contents';
import { Frame } from './Frame';

const contents = { marginBlockStart: space(4), maxInlineSize: '22rem' };

export function Prose(section: ViewOf<'prose'>): ReactElement {
  const { labels } = useChrome();
  const { updated, prose, heading } = section;
  const aside = (
    <>
      {updated && (
        <p css={quiet}>
          {labels.updated} {updated}
        </p>
      )}
      {prose.headings.length > 2 && (
        <Contents headings={prose.headings} of={heading} css={contents} />
      )}
    </>
  );
  return (
    <Frame section={section} split aside={aside}>
      <div className="prose" dangerouslySetInnerHTML={{ __html: prose.html }} />
    </Frame>
  );
}
