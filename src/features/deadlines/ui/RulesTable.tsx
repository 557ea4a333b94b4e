import { css } from '@emotion/react';
import { memo, type ReactElement } from 'react';
import { Frame } from '../../../design/sections/Frame';
import { stack } from '../../../design/theme/layout';
import { display, label, quiet, screenReadersOnly, small } from '../../../design/theme/text';
import { color, rule as line, space } from '../../../design/theme/tokens';
import { Text } from '../../../design/ui/Text';
import type { DeadlineData } from '../compose';
import { Source } from './Source';
import { bold } from './styles';

const table = css(small, {
  borderCollapse: 'collapse',
  tableLayout: 'fixed',
  inlineSize: '100%',
  'th,td': {
    paddingBlock: space(4),
    paddingInline: space(0, 8),
    textAlign: 'start',
    verticalAlign: 'baseline',
    fontWeight: 400,
  },
  'tbody tr': { borderBlockStart: line },
  'tbody tr:first-of-type': { borderColor: color.text, breakAfter: 'avoid' },
  'tbody tr:last-of-type>*': { paddingBlockEnd: space(10) },
  '[colspan] p': { maxInlineSize: '46em' },
  // Three columns will not fit a phone, so each row's cells are stacked.
  '@media screen and (max-width:40em)': {
    thead: screenReadersOnly,
    '&,tbody,tr,th,td': { display: 'block' },
    'th,td': { padding: space(1, 0) },
    tr: { paddingBlock: space(3) },
    'tbody tr:last-of-type>:not(:last-child)': { paddingBlockEnd: space(1) },
  },
});

const regimeName = display(8, 9);
const ruleTitle = display(5.25, 5.5, 1.3);
const stated = css(bold, { color: color.accent });

// Memoised: the form re-renders on each keystroke, and this table is most of the page.
export const RulesTable = memo(function RulesTable({
  words,
}: {
  words: DeadlineData;
}): ReactElement {
  const { report, limit, source } = words.table;
  return (
    <Frame
      section={{ ...words.table, id: 'rules', surface: 'band' }}
      aside={
        <div css={stack(3)}>
          <p css={bold}>{words.disclaimer}</p>
          <Text css={small}>{words.notCovered}</Text>
        </div>
      }
    >
      <table aria-labelledby="rules" css={table}>
        <thead>
          <tr>
            {[report, limit, source].map((heading, index) => (
              <th key={index} scope="col" css={label}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        {words.regimes.map((regime) => (
          <tbody key={regime.id} data-waits="">
            <tr>
              <th scope="rowgroup">
                <p css={regimeName}>{regime.name}</p>
                <p css={quiet}>{regime.covers}</p>
              </th>
              <td colSpan={2} css={quiet}>
                <Text>{regime.note}</Text>
              </td>
            </tr>
            {regime.rules.map((rule) => (
              <tr key={rule.id}>
                <th scope="row">
                  <Text css={ruleTitle}>{rule.title}</Text>
                  <Text>{rule.whom}</Text>
                  <Text css={quiet}>{rule.what}</Text>
                </th>
                <td>
                  {rule.stated.map((text, index) => (
                    <Text key={index} css={stated}>
                      {text}
                    </Text>
                  ))}
                  {rule.condition && <p>{rule.condition}</p>}
                  <Text css={quiet}>{rule.note}</Text>
                </td>
                <td>
                  <Source rule={rule} />
                </td>
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </Frame>
  );
});
