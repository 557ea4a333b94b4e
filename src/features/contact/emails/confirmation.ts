import type { MailCopy } from '../copy';
import type { Email } from '../../../email/client';
import { headerText, namedAddress } from '../../../email/headers';
import { details, emergency, paragraph, quotation, subheading } from '../../../email/letter/blocks';
import { defang } from '../../../email/letter/defang';
import { layOut } from '../../../email/letter/layout';
import type { Letter } from './letter';
import { withName } from './with-name';

/** The email to the visitor, with a copy of what they wrote. Anyone can have it sent to any address. */
export function confirmationEmail(letter: Letter, mail: MailCopy): Email {
  const { labels, confirmation: copy } = mail;
  const parts = {
    heading: withName(copy.heading, defang(headerText(letter.firstName))),
    label: `${labels.reference} ${letter.reference}`,
    blocks: [
      paragraph(copy.thanks),
      emergency(copy.emergency, mail.hotline, mail.hotlineLink),
      subheading(copy.copyHeading),
      details([{ label: labels.service, value: letter.service }]),
      quotation(labels.message, defang(letter.message)),
    ],
    footnotes: [copy.signature, copy.footnote],
  };

  return {
    from: namedAddress(mail.company, mail.companySender),
    to: [letter.email],
    reply_to: mail.email,
    subject: headerText(copy.subject),
    ...layOut(parts, mail),
  };
}
