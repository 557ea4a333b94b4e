import { isData } from '../../../lib/records';
import { arrivedBy, recall, recallText, remember } from '../../../lib/tab-storage';
import type { ServiceOption } from '../copy';
import { fieldNames } from '../fields';
import type { Enquiry } from '../rules';
import { cameFromTheForm } from './arrival';

type Typed = Partial<Enquiry>;

const textIn = (values: Record<string, unknown>): Typed =>
  Object.fromEntries(
    fieldNames.flatMap((name) => {
      const value = values[name];
      return value && typeof value === 'string' ? [[name, value]] : [];
    }),
  );

export const keepText = (values: Typed): void => void remember('enquiry', textIn(values));

/** Nothing until the form has been opened in this tab. */
export function keptText(): Typed | undefined {
  const kept = recall('enquiry');
  return isData(kept) ? textIn(kept) : undefined;
}

/** A brief follows the visitor's own words, and replaces an earlier brief that they left as it was. */
function withBrief(message: string, brief: string): string {
  const own = message.replace(recallText('lastBrief') ?? '', '').trim();
  remember('lastBrief', brief);
  return own ? `${own}\n\n${brief}` : brief;
}

/** The services that the form might open with, the likeliest first. */
function wantedServices(showing: Typed, kept?: Typed): (string | undefined)[] {
  const linked = new URLSearchParams(location.search).get('service') ?? undefined;
  // The server chooses a link's option too. Any other was chosen by the visitor.
  const own = showing.service === linked ? undefined : showing.service;
  if (kept && arrivedBy() === 'back_forward') return [kept.service];
  if (kept && arrivedBy() !== 'navigate') return [own, kept.service];

  // What one link chose ends with that visit, unless this is the same form in another language.
  const isLeftOver = !cameFromTheForm() && kept?.service === recallText('linkedService');
  if (linked || isLeftOver) remember('linkedService', linked ?? null);
  return [own, linked, isLeftOver ? undefined : kept?.service];
}

/** What the form opens with. `showing` was typed before the scripts came, or put back by the browser. */
export function openingText(showing: Typed, services: ServiceOption[], brief?: Typed): Typed {
  const kept = keptText();
  // After Back, the browser's copy may be older than ours, or may have been sent since.
  const typed = kept && arrivedBy() === 'back_forward' ? kept : { ...kept, ...textIn(showing) };
  const service = [brief?.service, ...wantedServices(showing, kept)].find((wanted) =>
    services.some(({ value }) => value === wanted),
  );
  const message = brief?.message ? withBrief(typed.message ?? '', brief.message) : typed.message;
  return textIn({ ...typed, service, message });
}
