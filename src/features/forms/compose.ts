import { organisationOf } from '../../content/compose/head';
import { resolveRecord, type SiteContext } from '../../content/compose/site-context';
import { composePageWith } from '../../content/compose/page';
import type { PageView } from '../../content/compose/view';
import type { Entry } from '../../content/schema/kind';
import { checkForm, checkOtherForm, remindOfPolicy } from './check';
import { composeFormData, type LiveFormData } from './compose-section';
import type { ContactRecord } from './schema';

export type ContactData = LiveFormData & Pick<ContactRecord, 'details' | 'reasons'>;

function composeContact(
  entry: Entry<ContactRecord>,
  siteContext: SiteContext,
): PageView<ContactData> {
  const { details, reasons } = resolveRecord(entry.record, siteContext.values);
  const featureData = { details, reasons, ...composeFormData(siteContext) };
  const { sections = [] } = entry.record;
  const offices = { type: 'offices', heading: siteContext.interface.labels.offices } as const;
  const isPlaced = sections.some(({ type }) => type === 'offices');
  const record = { ...entry.record, sections: isPlaced ? sections : [offices, ...sections] };
  const about = siteContext.site.offices && organisationOf(siteContext);
  return composePageWith({ ...entry, record }, siteContext, { featureData, about });
}

export const formComposers = {
  contact: { compose: composeContact },
  form: { check: checkForm, checkForLaunch: remindOfPolicy('extraFields') },
  otherForm: { check: checkOtherForm, checkForLaunch: remindOfPolicy('fields') },
  emails: {},
};
