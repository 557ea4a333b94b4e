import { organisationOf } from '../../content/compose/head';
import { resolveRecord, type SiteContext } from '../../content/compose/site-context';
import { composePageWith } from '../../content/compose/page';
import type { PageView } from '../../content/compose/view';
import type { Entry } from '../../content/schema/kind';
import { checkForm } from './check';
import { composeFormCopy, composeMailCopy, type FormCopy, type MailCopy } from './copy';
import type { ContactRecord } from './schema';

export interface ContactData extends Pick<ContactRecord, 'details' | 'reasons'> {
  form: FormCopy;
  /** Only in direct mode, where the browser writes the emails. */
  mail?: MailCopy;
}

function composeContact(
  entry: Entry<ContactRecord>,
  siteContext: SiteContext,
): PageView<ContactData> {
  const { details, reasons } = resolveRecord(entry.record, siteContext.values);
  const mail = siteContext.emailMode === 'direct' ? composeMailCopy(siteContext) : undefined;
  const featureData = { details, reasons, form: composeFormCopy(siteContext), mail };
  const { sections = [] } = entry.record;
  const offices = { type: 'offices', heading: siteContext.interface.labels.offices } as const;
  const isPlaced = sections.some(({ type }) => type === 'offices');
  const record = { ...entry.record, sections: isPlaced ? sections : [offices, ...sections] };
  const about = siteContext.site.offices && organisationOf(siteContext);
  return composePageWith({ ...entry, record }, siteContext, { featureData, about });
}

export const contactComposers = {
  contact: { compose: composeContact },
  form: { check: checkForm },
  emails: {},
};
