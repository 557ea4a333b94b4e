import { css } from '@emotion/react';
import type { ReactElement } from 'react';
import type { ViewOf } from '../../content/compose/view';
import { columns, ledger, pile, row } from '../theme/layout';
import { display, figures, label, quiet, small } from '../theme/text';
import { media, space } from '../theme/tokens';
import { useChrome } from '../ui/chrome';
import { Text } from '../ui/Text';
import { Frame } from './Frame';
import { ImpactTag, tones } from './ImpactTag';

const bar = css(row(3), { p: { flex: '0 0 4.25em' } });
const count = css(display(8, 13), { flex: '0 0 1.1em' });

// The border keeps the block visible in forced-colours mode.
const block = css(label, {
  marginInlineEnd: 2,
  border: '1px solid',
  lineHeight: 4,
  textAlign: 'center',
  whiteSpace: 'nowrap',
  overflow: 'hidden',
  [media.print]: { lineHeight: 2 },
});

const entry = css(columns(media.tablet, '8.5rem 1fr 12rem', space(2, 4)), {
  alignItems: 'baseline',
});

export function Findings(section: ViewOf<'findings'>): ReactElement {
  const { labels } = useChrome();
  const blocks = css({
    flex: 1,
    display: 'grid',
    gridTemplateColumns: `repeat(${section.longest},1fr)`,
  });
  return (
    <Frame section={section} split>
      <div css={pile(10)}>
        <ul css={pile(2)} data-search-ignore>
          {section.bars.map(({ impact, references }) => (
            <li key={impact} css={bar}>
              <p>{labels[impact]}</p>
              <span css={count}>{references.length}</span>
              <div css={blocks} aria-hidden>
                {references.map((reference, index) => (
                  <span key={index} css={[block, tones[impact]]}>
                    {reference}
                  </span>
                ))}
              </div>
            </li>
          ))}
        </ul>
        <ol css={[ledger, { '>*': { paddingBlock: space(4) } }]}>
          {section.items.map(({ reference, title, impact, score, status }, index) => (
            <li key={index} css={entry}>
              <div css={row(4)}>
                <bdi css={label}>{reference}</bdi>
                <ImpactTag impact={impact} />
              </div>
              <Text as="strong">{title}</Text>
              <p css={[row(4), small, figures]}>
                <bdi css={quiet}>{score}</bdi> {status}
              </p>
            </li>
          ))}
        </ol>
      </div>
    </Frame>
  );
}
