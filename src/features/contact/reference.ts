import { digest } from '../../lib/digest';
import { shortReference } from '../../lib/reference';
import { fieldNames } from './fields';
import type { Enquiry } from './rules';

/** The same for every resend of an enquiry, and different once any field is edited. */
export function fingerprintOf(enquiry: Enquiry): string {
  return digest(fieldNames.map((name) => enquiry[name]));
}

export const referenceOf = (enquiry: Enquiry): string => shortReference(fingerprintOf(enquiry));
