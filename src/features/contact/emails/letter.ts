import type { FormCopy, MailCopy } from '../copy';
import { byField, fields } from '../fields';
import { referenceOf } from '../reference';
import type { Enquiry } from '../rules';

/** An enquiry as both emails show it. */
export interface Letter extends Enquiry {
  name: string;
  reference: string;
}

export function letterOf(
  enquiry: Enquiry,
  form: Pick<FormCopy, 'services'>,
  { labels }: MailCopy,
): Letter {
  const option = form.services.find(({ value }) => value === enquiry.service);
  return {
    ...byField((name) => (enquiry[name] || fields[name].shortest ? enquiry[name] : labels.noPhone)),
    name: `${enquiry.firstName} ${enquiry.lastName}`,
    // The option may have been removed from the form while the enquiry was queued.
    service: option?.label ?? (enquiry.service || labels.noService),
    reference: referenceOf(enquiry),
  };
}
