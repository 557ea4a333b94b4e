import { digest } from '../../lib/digest';
import { shortReference } from '../../lib/reference';
import type { Enquiry } from './rules';

/** Which form was sent, and from which page. An enquiry from the contact form has neither. */
export interface Place {
  form: string;
  page?: string;
}

/**
 * The same for every resend of an enquiry, and different once any field is edited. The place
 * counts, because one person may give the same answers to register for two events.
 */
export function fingerprintOf(enquiry: Enquiry, place?: Place): string {
  return digest([...(place ? [[place.form, place.page]] : []), ...Object.values(enquiry)]);
}

export const referenceOf = (enquiry: Enquiry, place?: Place): string =>
  shortReference(fingerprintOf(enquiry, place));
