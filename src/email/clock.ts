/** Milliseconds since 1970, behind an interface so that tests need not wait. */
export interface Clock {
  now(): number;
  /** Returns a function that cancels the call. */
  after(delay: number, callback: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  after(delay, callback) {
    const timer = setTimeout(callback, delay);
    return () => clearTimeout(timer);
  },
};

export const sleep = (clock: Clock, timeMs: number): Promise<void> =>
  new Promise((resolve) => clock.after(timeMs, resolve));

/** Runs `call` with a signal that aborts once the time is up. */
export function withTimeout<Result>(
  clock: Clock,
  timeMs: number,
  call: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const timeout = new AbortController();
  const cancel = clock.after(timeMs, () => timeout.abort());
  return call(timeout.signal).finally(cancel);
}

export const minuteMs = 60_000;
export const dayMs: number = 24 * 60 * minuteMs;
