import { isData } from '../../../lib/records';
import { arrivedBy, recall, rememberEntered } from '../../../lib/tab-storage';
import type { ServiceOption } from '../copy';
import { fieldNames } from '../fields';
import { noService, type Enquiry } from '../rules';

type Typed = Partial<Enquiry>;

const textIn = (values: Record<string, unknown>): Typed =>
  Object.fromEntries(
    fieldNames.flatMap((name) => {
      const value = values[name];
      return value && typeof value === 'string' ? [[name, value]] : [];
    }),
  );

const isOffered = (service: string | undefined, services: ServiceOption[]): boolean =>
  services.some(({ value }) => value === service);

/** The service that the link to the form chose, if it chose one. */
export function linkedService(services: ServiceOption[]): string {
  const linked = new URLSearchParams(location.search).get('service') ?? '';
  return isOffered(linked, services) ? linked : noService;
}

// Keep the service only if the visitor chose it, not if the link preselected it.
function entered({ service = noService, ...values }: Typed, services: ServiceOption[]): Typed {
  return textIn({ ...values, service: service !== linkedService(services) && service });
}

export const keepText = (values: Typed, services: ServiceOption[]): void =>
  rememberEntered('enquiry', entered(values, services));

/** Nothing until something has been entered in this tab. */
export function keptText(): Typed | undefined {
  const kept = recall('enquiry');
  return isData(kept) ? textIn(kept) : undefined;
}

/** What the form shows on a return to it. */
export function returningText(typed: Typed, services: ServiceOption[]): Typed {
  const service = typed.service ?? linkedService(services);
  return { ...typed, service: isOffered(service, services) ? service : undefined };
}

/** The form's initial text. `showing` was typed before hydration, or restored by the browser. */
export function openingText(showing: Typed, services: ServiceOption[]): Typed {
  const kept = keptText();
  // After Back, the browser's copy may be older than ours, or may have been sent since.
  if (kept && arrivedBy() === 'back_forward') return returningText(kept, services);

  const { service, ...own } = entered(showing, services);
  // A static host cannot preselect the link's service, so an empty selection is not a choice.
  const chosen = service === noService ? undefined : service;
  const isNewLink = arrivedBy() === 'navigate' && linkedService(services) !== noService;
  const earlier = isNewLink ? undefined : kept?.service;
  return returningText({ ...kept, ...own, service: chosen ?? earlier }, services);
}
