import { css } from '@emotion/react';
import type { ReactElement } from 'react';
import type { ViewOf } from '../../content/compose/view';
import { ledger } from '../theme/layout';
import { figures, label, quiet, small } from '../theme/text';
import { color, fluid, font, space } from '../theme/tokens';
import { Text } from '../ui/Text';
import { Frame } from './Frame';
import { ImpactTag } from './ImpactTag';

const facts = css(ledger, small, figures, {
  '>*': { paddingBlock: space(3) },
  bdi: [quiet, { font: `.78rem/1.5 ${font.label}` }],
});

// Evidence wraps, so that none of it is out of sight on a phone.
const account = css({
  '&.prose pre': { whiteSpace: 'pre-wrap', padding: fluid(3.5, 5), fontSize: fluid(3.5, 4) },
  '.hljs-keyword,.hljs-attribute,.hljs-attr,.hljs-addition': { color: color.accent },
});

export function Finding(section: ViewOf<'finding'>): ReactElement {
  const aside = (
    <>
      <ImpactTag impact={section.impact} />
      <dl css={facts}>
        {section.facts.map((fact, index) => (
          <div key={index}>
            <dt css={label}>{fact.label}</dt>
            <dd>
              <Text>{fact.value}</Text>
              {fact.code && <bdi dir="ltr">{fact.code}</bdi>}
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
  return (
    <Frame section={section} split aside={aside}>
      <div
        className="prose"
        css={account}
        dangerouslySetInnerHTML={{ __html: section.text.html }}
      />
    </Frame>
  );
}
