import type { ReactElement } from 'react';
import { notPrinted, stack } from '../../../design/theme/layout';
import { display, small } from '../../../design/theme/text';
import { color } from '../../../design/theme/tokens';
import { Text } from '../../../design/ui/Text';
import type { Phrases } from '../phrases';
import { keyOf, type TimedDuty } from '../schedule';
import { focusTime } from './focus-answer';
import { asLink, bold } from './styles';

export function ToTimeField({ say, name }: { say: Phrases; name: string }): ReactElement {
  return (
    <button type="button" css={[asLink, notPrinted]} onClick={() => focusTime(name)}>
      {say.words.results.enterTime}
    </button>
  );
}

interface Props {
  say: Phrases;
  duty: TimedDuty;
  now: number;
}

/** States a clock's assumed start, and links to the field for the real one. */
export function Assumption({ say, duty, now }: Props): ReactElement {
  const { cap } = duty.clock;
  const capInWords = say.cap(duty);
  return (
    <div css={stack(2)}>
      <p css={small}>
        {say.assumption(duty)}{' '}
        <ToTimeField say={say} name={keyOf(duty.regime, duty.clock.limit.from)} />
      </p>
      <Text css={bold}>{capInWords}</Text>
      {cap && capInWords && +cap.due >= now && (
        <p css={[display(5.5, 7.5, 1.25), { color: color.accent }]}>{say.timeLeft(cap.due, now)}</p>
      )}
    </div>
  );
}
