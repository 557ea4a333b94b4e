import { recallText, remember } from '../../../lib/tab-storage';
import type { Option } from '../fields';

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
  // If storage is blocked, use the URL fragment. It is only a fallback, as history records it.
  if (!leaveBrief(brief)) address.hash = pack(brief);
  location.assign(address);
}

/** Validates the brief, which may come from any URL or from an older release's storage. */
function readBrief(packed: string, services: Option[]): Brief | undefined {
  const brief = new URLSearchParams(packed);
  const message = brief.get('message');
  if (message === null) return undefined;
  return { message, service: services.find(({ value }) => value === brief.get('service'))?.value };
}

/** Reads and clears the brief, so that a reload, Back or Forward cannot restore a sent one. */
export function takeBrief(services: Option[]): Brief | undefined {
  const stored = recallText(key);
  remember(key, null);
  if (stored) return readBrief(stored, services);

  const brief = readBrief(location.hash.slice(1), services);
  if (brief) history.replaceState(history.state, '', location.pathname + location.search);
  return brief;
}
