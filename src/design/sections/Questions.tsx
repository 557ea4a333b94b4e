import { css } from '@emotion/react';
import type { ReactElement } from 'react';
import type { ViewOf } from '../../content/compose/view';
import { ledger, row } from '../theme/layout';
import { display } from '../theme/text';
import { color, space } from '../theme/tokens';
import { Glyph, glyphs } from '../ui/Icon';
import { Frame } from './Frame';

const questions = css(ledger, {
  '>details': { paddingBlock: 0 },
  summary: css(row(6), display(5.5, 6.5, 1.25), {
    justifyContent: 'space-between',
    paddingBlock: space(5.5),
    cursor: 'pointer',
    ':hover,svg': { color: color.accent },
    '::-webkit-details-marker': { display: 'none' },
  }),
  '[open] summary svg': { rotate: '180deg' },
  '.prose': { paddingBlockEnd: space(7) },
});

export function Questions(section: ViewOf<'questions'>): ReactElement {
  return (
    <Frame section={section} split>
      <div css={questions}>
        {section.items.map(({ question, answer }, index) => (
          <details key={index} open={index === 0}>
            <summary>
              {question}
              <Glyph path={glyphs.down} size={22} />
            </summary>
            <div className="prose" dangerouslySetInnerHTML={{ __html: answer.html }} />
          </details>
        ))}
      </div>
    </Frame>
  );
}
