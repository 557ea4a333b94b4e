/** Time in milliseconds, behind an interface so that tests need not wait for it. */
export interface Clock {
  now(): number;
  /** Returns a function that cancels the call. */
  after(delay: number, callback: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => performance.now(),
  after(delay, callback) {
    const timer = setTimeout(callback, delay);
    return () => clearTimeout(timer);
  },
};
