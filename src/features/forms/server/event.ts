import type { WebhookEvent } from '../../../email/webhook';
import type { Posted, Words } from '../emails';
import { optionOf, servicesOf } from '../fields';
import { fingerprintOf, referenceOf } from '../reference';

/** An enquiry as the webhook gets it. */
export function enquiryEvent(posted: Posted, words: Words): WebhookEvent {
  const { enquiry, language, place } = posted;
  const reference = referenceOf(enquiry, place);
  const office = words.mail.original ?? words;
  const serviceLabel = optionOf({ options: servicesOf(office.form) }, enquiry.service)?.label;
  const { page: sourcePage, ...source } = posted.source;
  const { form, page } = place ?? { form: 'contact', page: '/contact' };
  const subject = place ? office.form.heading : serviceLabel;
  return {
    id: `enquiry_${fingerprintOf(enquiry, place).slice(0, 32)}`,
    type: 'enquiry.received',
    text: [`${office.mail.notification.heading} ${reference}`, subject ?? []].flat().join(': '),
    data: { reference, form, page, ...enquiry, serviceLabel, language, sourcePage, ...source },
  };
}
