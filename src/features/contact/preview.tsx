import type { ReactElement } from 'react';
import type { SiteContext } from '../../content/compose/site-context';
import type { PageView } from '../../content/compose/view';
import { inLayout } from '../../design/layout/Layout';
import { EmailPreview } from '../../email/letter/EmailPreview';
import type { ContactData } from './compose';
import { composeMailCopy } from './copy';
import { confirmationEmail } from './emails/confirmation';
import type { Letter } from './emails/letter';
import { notificationEmail } from './emails/notification';
import { ContactMain } from './ui/ContactMain';
import { EnquiryForm } from './ui/EnquiryForm';

function FormPreview({ page }: { page: PageView<ContactData> }): ReactElement {
  return <ContactMain page={page}>{({ form }) => <EnquiryForm copy={form} waiting />}</ContactMain>;
}

/** Both emails, with each field's label in place of what a visitor would write. */
function EmailsPreview({ siteContext }: { siteContext: SiteContext }): ReactElement {
  const mail = composeMailCopy(siteContext);
  const letter = Object.fromEntries(
    Object.entries(mail.labels).map(([name, label]) => [name, `[${label}]`]),
  ) as Record<keyof Letter, string>;
  const notification = notificationEmail(
    { letter, language: mail.visitorsLanguage },
    mail.original?.mail ?? mail,
  );
  return <EmailPreview emails={[confirmationEmail(letter, mail), notification]} />;
}

export const contactPreviews = {
  contact: inLayout(FormPreview),
  form: inLayout(FormPreview),
  emails: EmailsPreview,
};
