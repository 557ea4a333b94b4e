import type { Clock } from '../clock';

/** Skips each wait as soon as nothing else is left to do. For one in-process send at a time. */
export function instantClock(): Clock {
  let time = 0;
  return {
    now: () => time,
    after(delay, callback) {
      const due = time + delay;
      const turn = setImmediate(() => {
        time = Math.max(time, due);
        callback();
      });
      return () => clearImmediate(turn);
    },
  };
}
