import { sleep, withTimeout, type Clock } from './clock';

/** Why a call to another service failed. */
export interface SendFailure {
  /** For the log and the health check, so it holds nothing that a visitor typed. */
  cause: string;
  /**
   * busy: asked to wait. passing: may work at once. lasting: needs someone to mend it.
   * refused: this one message is at fault.
   */
  nature: 'busy' | 'passing' | 'lasting' | 'refused';
  /** How long every call must wait. */
  pauseMs?: number;
  /** No reply came, so the message may have gone. */
  isUncertain?: boolean;
}

/** The longest that a visitor waits for the server. The rest of their 10 s is left to the network. */
export const answerTimeMs = 8000;

/** Short enough that one hung call leaves a visitor time for another, and for a second email. */
export const awaitedCallMs = 3000;

const mostTries = 4;

/** Whether a waiting visitor should go on waiting, after this many failures. */
export const isWorthWaiting = ({ nature }: SendFailure, failures: number): boolean =>
  nature === 'busy' || (nature === 'passing' && failures < mostTries);

export const awaitedPauseMs = ({ pauseMs = 0 }: SendFailure, failures: number): number =>
  Math.max(pauseMs, Math.min(250 * 2 ** (failures - 1), 1000));

/** A call that is safe to repeat. It resolves to nothing once it has worked. */
export type Call = (signal: AbortSignal) => Promise<SendFailure | undefined>;

/** Makes the calls in order, for work that ends when its visitor has an answer. */
export async function callWhileAwaited(
  calls: Call[],
  clock: Clock,
): Promise<SendFailure | undefined> {
  const deadline = clock.now() + answerTimeMs;
  for (const call of calls) {
    for (let failures = 1; ; failures += 1) {
      const timeMs = Math.min(awaitedCallMs, deadline - clock.now());
      const failure = await withTimeout(clock, timeMs, call);
      if (!failure) break;
      const pause = awaitedPauseMs(failure, failures);
      if (!isWorthWaiting(failure, failures) || clock.now() + pause >= deadline) return failure;
      await sleep(clock, pause);
    }
  }
  return undefined;
}
