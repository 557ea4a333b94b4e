import { contactFields } from '../contact-fields';
import type { MailCopy } from '../copy';
import type { Email } from '../../../email/client';
import { headerText, namedAddress } from '../../../email/headers';
import {
  button,
  details,
  emergency,
  paragraph,
  quotation,
  subheading,
  type Block,
} from '../../../email/letter/blocks';
import { defang } from '../../../email/letter/defang';
import { layOut } from '../../../email/letter/layout';
import { fill } from '../../../lib/fill';
import type { Letter } from './letter';
import { withName } from './with-name';

/** Their choices and their longer answers. The contact form's are the service and the message. */
function copyOf({ answers, form }: Letter, { confirmation }: MailCopy): Block[] {
  const repeated = answers.filter(
    ({ name, isGiven }) => isGiven || (!form && name in contactFields),
  );
  const choices = repeated.filter(({ type }) => type === 'choice');
  const blocks = [
    ...(choices.length > 0 ? [details(choices)] : []),
    ...repeated.flatMap(({ type, label, value }) =>
      type === 'textarea' ? quotation(label, defang(value)) : [],
    ),
  ];
  return blocks.length > 0 ? [subheading(confirmation.copyHeading), ...blocks] : [];
}

/** The email to the visitor, with a copy of what they wrote. Anyone can have it sent to any address. */
export function confirmationEmail(
  letter: Letter,
  mail: MailCopy,
  origin: string = mail.siteUrl,
): Email {
  const { labels, otherForms, file } = mail;
  const copy = { ...mail.confirmation, ...(letter.form && otherForms) };
  const name = defang(headerText(letter.firstName));
  const parts = {
    heading: name || !letter.form ? withName(copy.heading, name) : otherForms.nameless,
    label: `${labels.reference} ${letter.reference}`,
    blocks: [
      paragraph(copy.thanks),
      ...(file ? [button(otherForms.download, origin + file)] : []),
      ...(letter.form ? [] : [emergency(copy.emergency, mail.hotline, mail.hotlineLink)]),
      ...copyOf(letter, mail),
    ],
    footnotes: [copy.signature, copy.footnote],
  };

  return {
    from: namedAddress(mail.company, mail.companySender),
    to: [letter.email],
    reply_to: mail.email,
    subject: headerText(fill(copy.subject, { form: letter.form?.heading ?? '' })),
    ...layOut(parts, mail),
  };
}
