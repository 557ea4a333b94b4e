import type { CheckContext } from '../../content/compose/composer';
import { resolveRecord, sharedRecord } from '../../content/compose/site-context';
import type { FieldFault } from '../../content/problem';
import { nameOfFile, type Entry } from '../../content/schema/kind';
import { resolveLink } from '../../content/values';
import { notAChoice, quote } from '../../content/wording';
import { deliverableAddress } from '../../lib/email-address';
import { optionValue } from '../../lib/slug';
import { fieldFaults, optionFaults } from './check-fields';
import { contactFieldNames } from './contact-fields';
import { formKind } from './kind';
import type { FormRecord, OtherFormRecord } from './schema';

const notAnAddress = (inbox: string): string =>
  `${quote(inbox)} is not an email address. Write one like oncall@\${domain}.`;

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
    return fault('inbox', notAnAddress(inbox));
  });

export function checkForm({ language }: Entry, { siteContext }: CheckContext): FieldFault[] {
  if (!siteContext || language) return [];
  const record = sharedRecord(formKind, siteContext);
  return [
    ...optionFaults(record.services, ['services']),
    ...inboxFaults(record),
    ...fieldFaults(record.extraFields ?? [], 'extraFields', contactFieldNames),
  ];
}

export function checkOtherForm(
  { file, record, language }: Entry<OtherFormRecord>,
  { values }: CheckContext,
): FieldFault[] {
  if (!values || language) return [];
  const { fields, inbox, sends, then } = resolveRecord(record, values);
  const mistakes = {
    heading:
      nameOfFile(file) === 'contact' &&
      'The name "contact" belongs to the contact form. Rename this file.',
    inbox: inbox && deliverableAddress(inbox) !== inbox && notAnAddress(inbox),
    then:
      then &&
      !/^\/(?!\/|files\/)/.test(resolveLink(then, values)) &&
      `${quote(then)} is not a page of this site. Write an address such as /thanks.`,
    sends:
      sends &&
      !fields.find(({ type }) => type === 'email')?.required &&
      'A file is sent by email. Give the form an email field with "required: true".',
  };
  return [
    ...fieldFaults(fields, 'fields'),
    ...Object.entries(mistakes).flatMap(([key, message]) =>
      message ? { path: [key], message } : [],
    ),
  ];
}

/** No check can tell whether a policy covers what a firm does with the answers. */
export const remindOfPolicy =
  (list: 'fields' | 'extraFields') =>
  ({ record }: Entry): FieldFault[] => {
    const message =
      'Make sure that the privacy policy covers what you do with these answers, and how long you keep them.';
    return record[list] ? [{ path: [list], message, warning: 'privacy policy' }] : [];
  };
