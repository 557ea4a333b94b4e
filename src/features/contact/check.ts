import type { CheckContext } from '../../content/compose/composer';
import { sharedRecord } from '../../content/compose/site-context';
import type { FieldFault } from '../../content/problem';
import type { Entry } from '../../content/schema/kind';
import { notAChoice, quote } from '../../content/wording';
import { deliverableAddress } from '../../lib/email-address';
import { optionValue } from '../../lib/slug';
import { everyServiceOption, type ServiceOption } from './copy';
import { formKind } from './kind';
import type { FormRecord } from './schema';

const optionFaults = (services: ServiceOption[]): FieldFault[] =>
  services.flatMap(({ label, value }, index) => {
    const first = services.findIndex((option) => option.value === value);
    if (first === index) return [];
    const message = `${quote(label)} is the same option as item ${first + 1}. Reword or remove one.`;
    return [{ path: ['services', index], message }];
  });

const inboxFaults = ({ services, inboxes = [] }: FormRecord): FieldFault[] =>
  inboxes.flatMap(({ service, inbox }, index) => {
    const fault = (field: string, message: string) => ({
      path: ['inboxes', index, field],
      message,
    });
    const isSame = (other: string): boolean => optionValue(other) === optionValue(service);
    if (!services.some(isSame)) {
      return fault('service', notAChoice(service, 'a service option', services));
    }
    if (inboxes.slice(0, index).some((earlier) => isSame(earlier.service))) {
      return fault('service', `${quote(service)} already has an inbox. Remove one of the two.`);
    }
    if (deliverableAddress(inbox) === inbox) return [];
    return fault(
      'inbox',
      `${quote(inbox)} is not an email address. Write one like oncall@\${domain}.`,
    );
  });

export function checkForm(_: Entry, { siteContext }: CheckContext): FieldFault[] {
  if (!siteContext) return [];
  return [
    ...optionFaults(everyServiceOption(siteContext)),
    ...inboxFaults(sharedRecord(formKind, siteContext.original ?? siteContext)),
  ];
}
