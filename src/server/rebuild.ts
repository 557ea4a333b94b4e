import { readAddress, type Environment } from '../lib/environment';
import { Failure } from '../lib/failure';

const [minuteMs, hourMs] = [60_000, 3_600_000];

const wholeMinute = (moment: number): number => Math.ceil(moment / minuteMs) * minuteMs;

/** Every hour, at the minute when the build falls due. */
export const rebuildSchedule = (due: number): string =>
  `${new Date(wholeMinute(due)).getUTCMinutes()} * * * *`;

/**
 * Asks Netlify for a build once this one is out of date. A new deploy replaces the function. While
 * none does, it asks again after 1, 2, 4, 8… hours, since each deploy is paid for.
 */
export async function rebuildIfDue(due: number, env: Environment): Promise<void> {
  const hoursLate = Math.floor((Date.now() - wholeMinute(due)) / hourMs);
  if (hoursLate !== 0 && !Number.isInteger(Math.log2(hoursLate))) return;

  const hook = readAddress(env, 'NETLIFY_BUILD_HOOK', ['https', 'http']);
  if (!hook) throw new Failure('A build is due, and NETLIFY_BUILD_HOOK is not set.');
  const { ok, status } = await fetch(hook, { method: 'POST', signal: AbortSignal.timeout(20_000) });
  if (!ok) throw new Failure(`A build is due, and NETLIFY_BUILD_HOOK answered ${status}.`);
}
