import type { ReactElement } from 'react';
import { composeSections } from '../../content/compose/sections';
import type { SiteContext } from '../../content/compose/site-context';
import type { PageView } from '../../content/compose/view';
import { nameOfFile } from '../../content/schema/kind';
import { inLayout } from '../../design/layout/Layout';
import { Sections } from '../../design/sections/Sections';
import { PageContext } from '../../design/ui/chrome';
import { EmailPreview } from '../../email/letter/EmailPreview';
import type { ContactData } from './compose';
import { formsOn, type LiveFormData } from './compose-section';
import { composeFormCopy, composeMailCopy, otherFormNamed } from './copy';
import { confirmationEmail } from './emails/confirmation';
import { letterOf } from './emails/letter';
import { notificationEmail } from './emails/notification';
import { ContactMain } from './ui/ContactMain';
import { EnquiryForm } from './ui/EnquiryForm';

function FormPreview({ page }: { page: PageView<ContactData> }): ReactElement {
  return <ContactMain page={page}>{({ form }) => <EnquiryForm copy={form} waiting />}</ContactMain>;
}

/** A section's form, which in the editor must send and store nothing. */
export const IdleForm = ({ data }: { data: unknown }): ReactElement => (
  <EnquiryForm copy={(data as LiveFormData).form} waiting />
);

/** Both emails, with each field's label in place of what a visitor would write. */
function EmailsPreview({
  siteContext,
  name,
}: {
  siteContext: SiteContext;
  name?: string;
}): ReactElement {
  const [form, mail] = [composeFormCopy(siteContext, name), composeMailCopy(siteContext, name)];
  const enquiry = Object.fromEntries(form.fields.map((field) => [field.name, `[${field.label}]`]));
  const posted = { enquiry, place: name ? { form: name, recipient: enquiry.email } : undefined };
  const file = otherFormNamed(name, siteContext)?.sends;
  const office = mail.original ?? { form, mail };
  const note = {
    letter: letterOf(posted, office.form, office.mail),
    language: mail.visitorsLanguage,
  };
  const emails = [
    confirmationEmail(letterOf(posted, form, mail), { ...mail, file }),
    notificationEmail(note, office.mail, name && mail.inboxes[0]?.inbox),
  ];
  return <EmailPreview emails={emails} />;
}

/** The form as a section shows it, and under it its emails. */
function OtherFormPreview(props: {
  page: PageView;
  siteContext: SiteContext;
  file: string;
}): ReactElement {
  const { page, siteContext } = props;
  const name = nameOfFile(props.file);
  const sections = composeSections(
    { sections: [{ type: 'form', form: name }], body: { type: 'root', children: [] } },
    { ...siteContext, forms: formsOn('', undefined, siteContext) },
  );
  return (
    <PageContext.Provider value={page}>
      <Sections sections={sections} />
      <EmailsPreview siteContext={siteContext} name={name} />
    </PageContext.Provider>
  );
}

export const formPreviews = {
  contact: inLayout(FormPreview),
  form: inLayout(FormPreview),
  otherForm: OtherFormPreview,
  emails: EmailsPreview,
};
