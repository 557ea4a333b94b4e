import { isData } from '../../../lib/records';
import { arrivedBy, recall, rememberEntered } from '../../../lib/tab-storage';
import type { FormCopy } from '../copy';
import { noService, optionOf, servicesOf } from '../fields';
import type { FormValues } from '../rules';
import { storageKey } from '../storage-key';

const textIn = (values: Record<string, unknown>, { fields }: FormCopy): FormValues =>
  Object.fromEntries(
    fields.flatMap(({ name }) => {
      const value = values[name];
      return value && typeof value === 'string' ? [[name, value]] : [];
    }),
  );

/** The service that the link to the contact form chose, if it chose one. */
export function linkedService(copy: FormCopy): string {
  const linked = new URLSearchParams(location.search).get('service') ?? '';
  return optionOf({ options: servicesOf(copy) }, linked)?.value ?? noService;
}

// Keep the service only if the visitor chose it, not if the link preselected it.
function entered({ service = noService, ...values }: FormValues, copy: FormCopy): FormValues {
  return textIn({ ...values, service: service !== linkedService(copy) && service }, copy);
}

export const keepText = (values: FormValues, copy: FormCopy): void =>
  rememberEntered(storageKey('enquiry', copy), entered(values, copy));

/** Nothing until something has been entered in this tab. */
export function keptText(copy: FormCopy): FormValues | undefined {
  const kept = recall(storageKey('enquiry', copy));
  return isData(kept) ? textIn(kept, copy) : undefined;
}

/** What the form shows on a return to it, without any option that is no longer offered. */
export function returningText(typed: FormValues, copy: FormCopy): FormValues {
  const values: FormValues = {
    ...typed,
    service: typed.service ?? (copy.name ? undefined : linkedService(copy)),
  };
  for (const field of copy.fields) {
    if (field.options) values[field.name] = optionOf(field, values[field.name])?.value;
  }
  return values;
}

/** The form's initial text. `showing` was typed before hydration, or restored by the browser. */
export function openingText(showing: FormValues, copy: FormCopy): FormValues {
  const kept = keptText(copy);
  // After Back, the browser's copy may be older than ours, or may have been sent since.
  if (kept && arrivedBy() === 'back_forward') return returningText(kept, copy);

  const { service, ...own } = entered(showing, copy);
  // A static host cannot preselect the link's service, so an empty selection is not a choice.
  const chosen = service === noService ? undefined : service;
  const isNewLink = arrivedBy() === 'navigate' && linkedService(copy) !== noService;
  const earlier = isNewLink ? undefined : kept?.service;
  return returningText({ ...kept, ...own, service: chosen ?? earlier }, copy);
}
