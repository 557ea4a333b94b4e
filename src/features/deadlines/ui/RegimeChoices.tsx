import { css } from '@emotion/react';
import type { ReactElement, ReactNode } from 'react';
import { columns, row } from '../../../design/theme/layout';
import { quiet, small } from '../../../design/theme/text';
import { color, media, rule, space } from '../../../design/theme/tokens';
import { errorText } from '../../../design/ui/Field';
import { Glyph, glyphs } from '../../../design/ui/Icon';
import type { DeadlineWords } from '../schema/words';
import { RegimeTile } from './RegimeTile';
import { bold, fieldset } from './styles';

const tiles = css(columns(media.tablet, '1fr 1fr', space(2)), { marginBlock: space(1.5, 4) });

const fold = css({
  borderBlockEnd: rule,
  summary: [row(4), { justifyContent: 'space-between', paddingBlock: space(3), cursor: 'pointer' }],
  'summary::-webkit-details-marker': { display: 'none' },
  '&[open]>summary svg': { rotate: '180deg' },
  '&[open]>summary [data-members]': { display: 'none' },
  // A closed group still shows that something in it is ticked.
  ':has([name=regime]:checked)>summary strong': { color: color.accent },
});

interface Props {
  words: DeadlineWords;
  invalid: boolean;
  fieldsFor(id: string): ReactNode;
}

export function RegimeChoices({
  words: { form, regimes },
  invalid,
  fieldsFor,
}: Props): ReactElement {
  const groups = [...new Set(regimes.map(({ group }) => group))];
  return (
    <fieldset css={fieldset}>
      <legend css={[bold, { padding: 0 }]}>{form.regimes}</legend>
      {invalid && (
        <p id="no-regime" css={errorText}>
          {form.noRegime}
        </p>
      )}
      {groups.map((name, index) => {
        const members = regimes.filter(({ group }) => group === name);
        const choices = (
          <div key="" css={tiles}>
            {members.map((regime) => (
              <RegimeTile key={regime.id} regime={regime} invalid={invalid}>
                {fieldsFor(regime.id)}
              </RegimeTile>
            ))}
          </div>
        );
        if (!name) return choices;
        return (
          // The visitor may have opened or closed it before React started.
          <details key={name} open={index === 0} css={fold} suppressHydrationWarning>
            <summary>
              <span css={small}>
                <strong>{name}</strong>{' '}
                <span data-members css={[quiet, { display: 'block' }]}>
                  {members.map((regime) => regime.name).join(' · ')}
                </span>
              </span>
              <Glyph path={glyphs.down} css={{ flex: 'none' }} />
            </summary>
            {choices}
          </details>
        );
      })}
    </fieldset>
  );
}
