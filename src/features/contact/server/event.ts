import type { WebhookEvent } from '../../../email/webhook';
import type { Posted, Words } from '../emails';
import { fingerprintOf, referenceOf } from '../reference';

/** An enquiry as the webhook gets it. */
export function enquiryEvent(posted: Posted, words: Words): WebhookEvent {
  const { enquiry, language } = posted;
  const reference = referenceOf(enquiry);
  const office = words.mail.original ?? words;
  const serviceLabel = office.form.services.find(({ value }) => value === enquiry.service)?.label;
  const { page, ...source } = posted.source;
  return {
    id: `enquiry_${fingerprintOf(enquiry).slice(0, 32)}`,
    type: 'enquiry.received',
    text: [`${office.mail.notification.heading} ${reference}`, serviceLabel ?? []]
      .flat()
      .join(': '),
    data: { reference, ...enquiry, serviceLabel, language, sourcePage: page, ...source },
  };
}
