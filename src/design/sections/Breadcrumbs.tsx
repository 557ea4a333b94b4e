import { css } from '@emotion/react';
import { Fragment, type ReactElement } from 'react';
import type { HeroView } from '../../content/compose/view';
import { label } from '../theme/text';
import { space } from '../theme/tokens';
import { useChrome } from '../ui/chrome';

const crumbs = css(label, {
  a: { textDecoration: 'underline', paddingBlock: space(2) },
  'a+span': { marginInline: space(2.5) },
});

// A long trail breaks between its names, with room to tap each line.
const long = css({ display: 'flex', flexWrap: 'wrap', alignItems: 'baseline' });

export function Breadcrumbs({
  hero,
  title,
}: {
  hero: HeroView;
  title: string;
}): ReactElement | null {
  const { labels } = useChrome();
  const above = [hero.parent ?? [], hero.ancestors ?? []].flat();
  if (above.length === 0) return null;
  return (
    <nav aria-label={labels.breadcrumbs} css={[crumbs, above.length > 1 && long]}>
      {above.map(({ label: name, link }) => (
        <Fragment key={link}>
          <a href={link}>{name}</a>
          <span aria-hidden>/</span>
        </Fragment>
      ))}
      <span aria-current="page">{title}</span>
    </nav>
  );
}
