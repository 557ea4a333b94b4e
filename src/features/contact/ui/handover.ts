import { recallText, remember } from '../../../lib/tab-storage';
import type { ServiceOption } from '../copy';

const key = 'brief';

export interface Brief {
  service?: string;
  message: string;
}

const pack = ({ service = '', message }: Brief): string =>
  String(new URLSearchParams({ service, message }));

/** Leaves a brief for the form to take. False where storage is blocked. */
export const leaveBrief = (brief: Brief): boolean => remember(key, pack(brief));

/** Opens the form at `link` with these values in it. They stay in this tab, and reach no server. */
export function handOver(brief: Brief, link: string): void {
  const address = new URL(link, location.href);
  // Where storage is blocked, the fragment is second best, as the browser's history keeps it.
  if (!leaveBrief(brief)) address.hash = pack(brief);
  location.assign(address);
}

/** An address may hold anything, and storage what an older release left. */
function readBrief(packed: string, services: ServiceOption[]): Brief | undefined {
  const brief = new URLSearchParams(packed);
  const message = brief.get('message');
  if (message === null) return undefined;
  return { message, service: services.find(({ value }) => value === brief.get('service'))?.value };
}

/** Taken once, so that no reload, Back or Forward can bring back a brief that was sent. */
export function takeBrief(services: ServiceOption[]): Brief | undefined {
  const stored = recallText(key);
  remember(key, null);
  if (stored) return readBrief(stored, services);

  const brief = readBrief(location.hash.slice(1), services);
  if (brief) history.replaceState(history.state, '', location.pathname + location.search);
  return brief;
}
