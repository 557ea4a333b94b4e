import { defaultProviderUrl, type Email } from '../../email/client';
import { systemClock } from '../../email/clock';
import { callWhileAwaited, type Call } from '../../email/failure';
import { sendByProvider } from '../../email/transport/provider';
import { digest } from '../../lib/digest';
import { confirmationOf, notificationOf, postedOf, recipientOf } from './emails';
import { fingerprintOf, referenceOf } from './reference';
import { validateEnquiry } from './rules';
import type { SubmitEnquiry } from './submit-relay';

/** Sends both emails from the browser. The build writes the key into the page's scripts. */
export const submitEnquiry: SubmitEnquiry = async (values, { form, mail }) => {
  const fields = validateEnquiry(values, form);
  if (Object.keys(fields).length > 0) return { status: 'invalid', fields };

  const key = process.env.GATSBY_EMAIL_API_KEY;
  const url = process.env.GATSBY_EMAIL_API_URL || defaultProviderUrl;
  if (!key || !mail) return { status: 'failed' };

  const posted = postedOf(values, { form, mail });
  const emails = [
    notificationOf,
    ...(posted.suspect || !recipientOf(posted) ? [] : [confirmationOf]),
  ];
  const calls = emails.map((write, index): Call => {
    const email: Email = write(posted, { form, mail });
    // An idempotency key: on a resend, the provider skips any email that it has already sent.
    const once = digest([index, posted.suspect, fingerprintOf(posted.enquiry, posted.place)]);
    return async (signal) => (await sendByProvider({ url, key }, email, once, signal)).failure;
  });
  if (await callWhileAwaited(calls, systemClock)) return { status: 'failed' };
  return { status: 'sent', reference: referenceOf(posted.enquiry, posted.place) };
};
