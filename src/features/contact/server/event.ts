import type { WebhookEvent } from '../../../email/webhook';
import type { FormCopy, MailCopy } from '../copy';
import { fingerprintOf, referenceOf } from '../reference';
import { tidyEnquiry, type FormValues } from '../rules';
import { sourceOf } from '../source';

/** An enquiry as the webhook gets it. */
export function enquiryEvent(values: FormValues, form: FormCopy, mail: MailCopy): WebhookEvent {
  const enquiry = tidyEnquiry(values);
  const reference = referenceOf(enquiry);
  const office = mail.original ?? { mail, form };
  const serviceLabel = office.form.services.find(({ value }) => value === enquiry.service)?.label;
  const { page, ...source } = sourceOf(values);
  return {
    id: `enquiry_${fingerprintOf(enquiry).slice(0, 32)}`,
    type: 'enquiry.received',
    text: [`${office.mail.notification.heading} ${reference}`, serviceLabel ?? []]
      .flat()
      .join(': '),
    data: { reference, ...enquiry, serviceLabel, language: mail.lang, sourcePage: page, ...source },
  };
}
