import { css } from '@emotion/react';
import type { ReactElement } from 'react';
import { columns, container, ledger, stack } from '../../../design/theme/layout';
import { display, label, quiet } from '../../../design/theme/text';
import { brief, color, fluid, media, radius, space } from '../../../design/theme/tokens';
import { useChrome } from '../../../design/ui/chrome';
import { fill } from '../../../lib/fill';
import { conflictsIn } from '../conflicts';
import type { Phrases } from '../phrases';
import type { Enter, FieldKey, IncidentRecord, Value } from '../record';
import { keyOf } from '../schedule';
import type { DeadlineWords } from '../schema/words';
import { zoneNamer } from '../zones';
import { bold } from './styles';

const sheet = css(container, columns(media.desktop, '4fr 8fr', `${space(7)} ${fluid(8, 16)}`), {
  paddingBlock: fluid(10, 16),
});

const values = css(columns(media.tablet, '1fr 1fr', space(2)), {
  button: [
    stack(1),
    {
      padding: space(4),
      background: color.raised,
      border: `1px solid ${color.control}`,
      borderRadius: radius,
      textAlign: 'start',
      transition: `box-shadow ${brief}`,
      ':hover': { boxShadow: `0 0 0 2px ${color.accent}` },
    },
  ],
});

/** Each field's label, as the form and the list give it. */
function labelsOf({ form, incidents, results, regimes }: DeadlineWords): Map<string, string> {
  const labels = new Map<FieldKey, string>([
    ['aware', form.aware],
    ['name', incidents.name],
  ]);
  for (const regime of regimes) {
    const add = (field: FieldKey, title: string): unknown =>
      labels.set(field, fill(results.report, { regime: regime.name, title }));
    labels.set(`regime:${regime.id}`, regime.name);
    add(`zone:${regime.id}`, form.countIn);
    for (const { id, field } of regime.events ?? []) add(`time:${keyOf(regime, id)}`, field);
    for (const { id, title } of regime.rules) {
      add(`time:${keyOf(regime, id)}`, fill(results.sentField, { name: title }));
    }
  }
  return labels;
}

interface Props {
  say: Phrases;
  record: IncidentRecord;
  onChoose: Enter;
}

/** Asks about each field on which two copies of an incident disagree. */
export function Conflicts({ say, record, onChoose }: Props): ReactElement | null {
  const { locale } = useChrome();
  const words = say.words.conflicts;
  const labels = labelsOf(say.words);
  const conflicts = conflictsIn(record).filter(({ field }) => labels.has(field));
  if (!conflicts.length) return null;

  function inWords(field: FieldKey, value: Value): string {
    const regime = say.words.regimes.find(({ id }) => field === `regime:${id}`);
    if (regime) {
      const answer = regime.question?.answers.find(({ id }) => id === value);
      return value === null ? words.unticked : (answer?.label ?? words.ticked);
    }
    if (typeof value !== 'string') return say.entered(value ?? undefined, record.zone);
    return field === 'name' ? value : zoneNamer(locale)(value);
  }

  return (
    <section data-surface="band" aria-labelledby="conflicts">
      <div css={sheet}>
        <header css={stack(3)}>
          <h2 id="conflicts" tabIndex={-1}>
            {words.heading}
          </h2>
          <p css={quiet}>{words.intro}</p>
        </header>
        <div css={ledger}>
          {conflicts.map(({ field, values: offered }) => (
            <div key={field} role="group" aria-label={labels.get(field)} css={stack(3)}>
              <p css={bold}>{labels.get(field)}</p>
              <div css={values}>
                {offered.map((value, index) => (
                  <button key={index} type="button" onClick={() => onChoose(field, value)}>
                    <span css={[label, index > 0 && quiet]}>
                      {index ? words.other : words.inUse}
                    </span>{' '}
                    <span css={display(5, 5.5, 1.25)}>
                      <bdi>{inWords(field, value)}</bdi>
                    </span>
                  </button>
                ))}
              </div>
            </div>
          ))}
        </div>
      </div>
    </section>
  );
}
