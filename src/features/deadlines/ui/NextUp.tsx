import { css } from '@emotion/react';
import type { ReactElement } from 'react';
import { columns, stack } from '../../../design/theme/layout';
import { display, label, quiet, small } from '../../../design/theme/text';
import { color, fluid, media, rule, space } from '../../../design/theme/tokens';
import { Text } from '../../../design/ui/Text';
import type { Phrases } from '../phrases';
import { hasPassed, isOpen, isUnsettled, keyOf, type Duty, type TimedDuty } from '../schedule';
import { Assumption, ToTimeField } from './Assumption';

const panel = css(columns(media.desktop, '8fr 4fr', fluid(6, 12)), {
  padding: fluid(5, 10),
  border: rule,
  breakInside: 'avoid',
});

const aside = css(stack(5), small, {
  borderBlockStart: rule,
  paddingBlockStart: space(5),
  [media.desktop]: {
    borderBlockStart: 0,
    borderInlineStart: rule,
    paddingBlockStart: 0,
    paddingInlineStart: space(8),
  },
});

interface Props {
  say: Phrases;
  duties: Duty[];
  next?: TimedDuty;
  now: number;
}

/** The entered times that are invalid. They are ignored until they are corrected. */
const faultsIn = (duties: Duty[], say: Phrases): { duty: Duty; name: string; fault: string }[] =>
  duties.flatMap((duty) =>
    [
      {
        name: keyOf(duty.regime, duty.clock?.limit.from ?? ''),
        fault: say.fault(duty.clock?.event),
      },
      { name: duty.key, fault: say.fault(duty.sent) },
    ].flatMap(({ name, fault }) => (fault ? { duty, name, fault } : [])),
  );

/** The summary of what is most urgent, for someone who reads nothing else. */
export function NextUp({ say, duties, next, now }: Props): ReactElement {
  const { results: words, disclaimer } = say.words;
  const open = duties.filter(isOpen);
  const together = open.filter(
    (duty) => next && +duty.clock.due === +next.clock.due && !isUnsettled(duty, now),
  );
  // List only the first duty of a chain: entering its start settles the rest.
  const unsettled = open.filter(
    (duty) => isUnsettled(duty, now) && !(duty.clock.after && isUnsettled(duty.clock.after, now)),
  );
  const faults = faultsIn(duties, say);
  const untimed = duties.filter(({ clock }) => !clock);
  const lists = [
    {
      heading: words.passedList,
      items: open.filter((duty) => hasPassed(duty, now)),
      tone: color.alarm,
    },
    ...[...new Set(untimed.map(say.when))].map((heading) => ({
      heading,
      items: untimed.filter((duty) => say.when(duty) === heading),
      tone: color.accent,
    })),
  ].filter(({ items }) => items.length);

  return (
    <div data-surface="ink" css={panel}>
      <div css={stack(8)}>
        {faults.length > 0 && (
          <div css={stack(2)}>
            <h3 css={[label, { color: color.alarm }]}>{words.faultList}</h3>
            {faults.map(({ duty, name, fault }) => (
              <p key={duty.key + name} css={small}>
                <strong>{say.name(duty)}</strong>
                <br />
                {fault} <ToTimeField say={say} name={name} />
              </p>
            ))}
          </div>
        )}
        {unsettled.length > 0 && (
          <div css={stack(3)}>
            <h3 css={[label, { color: color.accent }]}>{words.unsettled}</h3>
            {unsettled.map((duty) => (
              <div key={duty.key} css={stack(1)}>
                <p css={display(6.5, 9, 1.15)}>{say.name(duty)}</p>
                <Assumption {...{ say, duty, now }} />
              </div>
            ))}
          </div>
        )}
        {(next ?? unsettled.length === 0) && (
          <div css={stack(4)}>
            <h3 css={label}>{words.next}</h3>
            {next ? (
              <div css={stack(2)}>
                <p role="timer" css={[display(10, 17, 1.04), { textWrap: 'balance' }]}>
                  {say.standing(next, now)}
                </p>
                <p css={[display(5.5, 7.5, 1.25), { color: color.accent }]}>
                  {say.due(next.clock)}
                </p>
                <Text>{say.converted(next.clock)}</Text>
              </div>
            ) : (
              <p css={display(8, 12)}>{words.nothingNext}</p>
            )}
            {together.map((duty) => (
              <div key={duty.key}>
                <strong>{say.name(duty)}</strong>
                <p css={quiet}>{duty.rule.whom}</p>
                {duty.clock.assumed && <Assumption {...{ say, duty, now }} />}
              </div>
            ))}
          </div>
        )}
      </div>
      <div css={aside}>
        {lists.map(({ heading, items, tone }) => (
          <div key={heading} css={stack(1.5)}>
            <h3 css={[label, { color: tone }]}>{heading}</h3>
            <ul css={stack(1)}>
              {items.map((duty) => (
                <li key={duty.key}>{say.name(duty)}</li>
              ))}
            </ul>
          </div>
        ))}
        <p css={[quiet, { marginBlockStart: 'auto' }]}>{disclaimer}</p>
      </div>
    </div>
  );
}
