import { css } from '@emotion/react';
import type { DateTime } from 'luxon';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { fill } from '../../../lib/fill';
import { Text } from '../../../design/ui/Text';
import { columns, container, pile, stack } from '../../../design/theme/layout';
import { label, quiet, screenReadersOnly, small } from '../../../design/theme/text';
import { color, fluid, media, space } from '../../../design/theme/tokens';
import { Charts } from './Charts';
import { DutyList } from './DutyList';
import type { Incident } from '../incident';
import { readMoment } from '../moment';
import { NextUp } from './NextUp';
import type { Phrases } from '../phrases';
import type { Enter, IncidentRecord } from '../record';
import { isOpen, isUnsettled, schedule, type Choice, type Recorded } from '../schedule';
import { bold } from './styles';
import { TakeAway } from './TakeAway';
import { useNow } from './use-now';

const sheet = css(container, pile(0), {
  gap: fluid(10, 16),
  paddingBlock: `${fluid(10, 16)} ${fluid(16, 28)}`,
  [media.print]: { display: 'block', paddingBlock: 0, '>*': { marginBlockStart: space(8) } },
});

const notes = css(columns(media.tablet, '1fr 1fr', space(5, 12)), small, {
  paddingBlockStart: space(5),
  borderBlockStart: `1px solid ${color.text}`,
});

interface Props {
  say: Phrases;
  aware: DateTime;
  choices: Choice[];
  /** Those that have been in a calendar file. */
  earlier: Choice[];
  incident: Incident;
  record: IncidentRecord;
  /** Replaces the share buttons until the visitor has answered it. */
  question: ReactNode;
  onExport(): void;
  onForget(): void;
  onEnter: Enter;
}

export function Results(props: Props): ReactElement {
  const { say, aware, choices, earlier, incident, record, question, onEnter, onExport, onForget } =
    props;
  const { zone, times } = incident;
  const words = say.words.results;
  const now = useNow();
  const recorded: Recorded = (key, earliest) => {
    const entry = times[key];
    return entry && readMoment(entry, zone, now, earliest);
  };
  const duties = schedule(choices, aware, recorded);
  const next = duties
    .filter(isOpen)
    .find((duty) => +duty.clock.due >= now && !isUnsettled(duty, now));
  const isWaiting = duties.some((duty) => isUnsettled(duty, now));

  const summary = next
    ? fill(words.announced, { report: say.name(next), time: say.due(next.clock) })
    : words[isWaiting ? 'unsettled' : 'nothingNext'];
  // A live region that arrives already filled is not read out.
  const [announced, announce] = useState('');
  useEffect(() => announce(summary), [summary]);

  return (
    <section data-surface="paper" aria-labelledby="deadlines">
      <div css={sheet}>
        <div css={pile(6)}>
          <header css={stack(2)}>
            <Text css={label}>{incident.name}</Text>
            <h2 id="deadlines" tabIndex={-1}>
              {words.heading}
            </h2>
            <p css={quiet}>{say.basis(aware, now)}</p>
            <p role="status" css={screenReadersOnly}>
              {announced}
            </p>
          </header>
          <NextUp say={say} duties={duties} next={next} now={now} />
        </div>
        {question ?? (
          <TakeAway
            name={incident.name}
            earlier={schedule(earlier, aware, recorded)}
            {...{ say, duties, aware, choices, record, onExport, onForget }}
          />
        )}
        <Charts say={say} duties={duties} aware={aware} now={now} />
        <div>
          <h3 id="duties" css={{ fontSize: fluid(7, 10), marginBlockEnd: space(8) }}>
            {words.list}
          </h3>
          <DutyList {...{ say, duties, now, incident, onEnter }} />
        </div>
        <div css={[pile(5), { breakInside: 'avoid' }]}>
          <h3>{words.notes}</h3>
          <dl css={notes}>
            {choices.map((choice) => (
              <div key={choice.regime.id}>
                <dt css={bold}>{say.choice(choice)}</dt>
                <dd>{choice.regime.note ?? choice.regime.covers}</dd>
              </div>
            ))}
          </dl>
          {say.words.notCovered && <p css={[small, quiet]}>{say.words.notCovered}</p>}
        </div>
      </div>
    </section>
  );
}
