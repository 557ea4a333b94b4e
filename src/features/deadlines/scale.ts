import type { DateTime } from 'luxon';

export interface Scale {
  /** A moment's position from 0 to 100, clamped to the ends. */
  place(at: DateTime | number): number;
  /** Round local times to mark, few enough for a phone. */
  ticks: DateTime[];
  unit: 'hours' | 'days';
}

const mostTicks = 5;

/** A linear scale of elapsed time, so a day on which the clocks change is drawn shorter or longer. */
export function scaleBetween(from: DateTime, to: DateTime): Scale {
  const hours = to.diff(from).as('hours');
  const hourly = [1, 2, 3, 6, 12].find((step) => hours / step <= mostTicks - 1);
  const days = Math.ceil(hours / 24 / mostTicks);
  const unit = hourly ? 'hours' : 'days';
  const step = hourly ?? (days > 4 ? Math.ceil(days / 7) * 7 : days);

  const ticks: DateTime[] = [];
  for (let tick = from.startOf('day'); tick < to; tick = tick.plus({ [unit]: step })) {
    if (tick >= from) ticks.push(tick);
  }
  const place: Scale['place'] = (at) =>
    Math.min(100, Math.max(0, (100 * (+at - +from)) / (+to - +from)));
  return { place, ticks, unit };
}
