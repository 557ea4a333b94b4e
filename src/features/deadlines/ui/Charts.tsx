import { css } from '@emotion/react';
import type { DateTime } from 'luxon';
import type { CSSProperties, ReactElement } from 'react';
import { pile, row, wrap } from '../../../design/theme/layout';
import { label, quiet, small } from '../../../design/theme/text';
import { color, rule, space } from '../../../design/theme/tokens';
import { lane, marks, track } from './chart-styles';
import type { Phrases } from '../phrases';
import { scaleBetween } from '../scale';
import { hasPassed, isTimed, type Duty, type TimedDuty } from '../schedule';
import { bold } from './styles';

const axisLabel = css(label, quiet, {
  position: 'absolute',
  insetBlockEnd: space(1),
  inlineSize: 0,
  display: 'flex',
  justifyContent: 'center',
  fontSize: '.7rem',
  letterSpacing: 0,
  whiteSpace: 'nowrap',
});

const swatch = css({ position: 'relative', inlineSize: space(7), blockSize: space(4) });

const at = (place: number): CSSProperties => ({ insetInlineStart: `${place}%` });
const between = (from: number, to: number): CSSProperties => ({
  ...at(from),
  inlineSize: `${to - from}%`,
  display: to > from ? undefined : 'none',
});

interface Props<Item = Duty> {
  say: Phrases;
  duties: Item[];
  aware: DateTime;
  now: number;
}

function Chart({ title, ...props }: Props<TimedDuty> & { title: string }): ReactElement | null {
  const { say, duties, aware, now } = props;
  const last = duties.at(-1)?.clock.due;
  if (!last) return null;
  const { place, ticks, unit } = scaleBetween(aware, last);
  const tickParts: Intl.DateTimeFormatOptions =
    unit === 'hours'
      ? { timeStyle: 'short', hourCycle: 'h23' }
      : { day: 'numeric', month: 'short' };

  return (
    <figure aria-label={title}>
      <div css={[lane, { borderBlockEnd: `1px solid ${color.text}` }]}>
        <h3 css={{ paddingBlockEnd: space(2) }}>{title}</h3>
        <div css={track} aria-hidden>
          {ticks.map((tick) => (
            <span key={+tick} css={axisLabel} style={at(Math.min(95, Math.max(5, place(tick))))}>
              {say.format(tick, tickParts)}
            </span>
          ))}
        </div>
      </div>
      {duties.map((duty) => {
        const { start, due, assumed } = duty.clock;
        const sent = duty.sent?.at;
        const passed = hasPassed(duty, now);
        const [from, to] = [place(start), place(due)];
        // If the start is only assumed, show no elapsed time.
        const gone = assumed ? from : Math.min(to, Math.max(from, place(sent ?? now)));
        const tone = sent ? color.quiet : passed ? color.alarm : color.accent;
        return (
          <div key={duty.key} css={[lane, { borderBlockEnd: rule }]}>
            <div css={[small, { paddingBlock: space(2.5) }]}>
              <p css={bold}>{say.name(duty)}</p>
              <p css={[wrap(0), quiet, { columnGap: space(3) }]}>
                <span>{say.shortDue(duty.clock)}</span>{' '}
                <span css={{ color: tone }}>{say.standing(duty, now)}</span>{' '}
                {assumed && !sent && <span>{say.words.results.unsure}</span>}
              </p>
            </div>
            <div css={[track, { '>*': { '--tone': tone } }]} aria-hidden>
              {ticks.map((tick) => (
                <span key={+tick} css={marks.tick} style={at(place(tick))} />
              ))}
              <span css={marks.gone} style={between(from, gone)} />
              {!sent && (
                <span css={marks[assumed ? 'unsure' : 'ahead']} style={between(gone, to)} />
              )}
              <span css={marks.end} style={at(to)} />
              {now <= +last && <span css={marks.now} style={at(place(now))} />}
            </div>
          </div>
        );
      })}
      {now <= +last && (
        <div css={lane} aria-hidden>
          <div css={[track, { gridColumn: '-2', minBlockSize: space(6) }]}>
            <span css={[axisLabel, { color: color.text, insetBlockEnd: 0 }]} style={at(place(now))}>
              {say.words.results.now}
            </span>
          </div>
        </div>
      )}
    </figure>
  );
}

/** The clocks, drawn to two scales, because four hours would vanish beside sixty days. */
export function Charts(props: Props): ReactElement | null {
  const words = props.say.words.results;
  const timed = props.duties.filter(isTimed);
  if (!timed.length) return null;
  return (
    <div css={pile(8)}>
      <Chart {...props} title={words.hoursChart} duties={timed.filter((d) => !d.clock.local)} />
      <Chart {...props} title={words.daysChart} duties={timed.filter((d) => d.clock.local)} />
      <p css={[wrap(5), small, quiet, { rowGap: space(1) }]} aria-hidden>
        {(['gone', 'ahead', 'unsure'] as const).map((mark) => (
          <span key={mark} css={row(2)}>
            <span css={swatch}>
              <span css={[marks[mark], { inlineSize: '100%' }]} />
            </span>
            {words[mark]}
          </span>
        ))}
      </p>
    </div>
  );
}
