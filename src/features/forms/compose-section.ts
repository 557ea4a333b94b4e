import { describeFile } from '../../content/files';
import type { FormsOnPage, ShownForm } from '../../content/forms';
import { sharedRecord, type SiteContext } from '../../content/compose/site-context';
import {
  composeFormCopy,
  composeMailCopy,
  otherFormNamed,
  type FormCopy,
  type MailCopy,
} from './copy';
import { formKind } from './kind';

/** What the live form is given, on the contact page and in a section alike. */
export interface LiveFormData {
  form: FormCopy;
  /** Only in direct mode, where the browser writes the emails. */
  mail?: MailCopy;
  /** When it stops taking posts, in milliseconds. */
  closesAt?: number;
}

export const composeFormData = (siteContext: SiteContext, name?: string): LiveFormData => ({
  form: composeFormCopy(siteContext, name),
  mail: siteContext.emailMode === 'direct' ? composeMailCopy(siteContext, name) : undefined,
});

/** The forms as the page at `route` shows them. */
export const formsOn =
  (route: string, closesAt: number | undefined, siteContext: SiteContext): FormsOnPage =>
  (name): ShownForm<LiveFormData> | undefined => {
    const own = otherFormNamed(name, siteContext);
    if (!own) return undefined;
    const { form, mail } = composeFormData(siteContext, name);
    return {
      heading: own.heading,
      englishHeading: siteContext.original && otherFormNamed(name, siteContext.original)?.heading,
      intro: own.intro,
      gift: own.sends
        ? {
            facts: describeFile(own.sends, siteContext),
            note: sharedRecord(formKind, siteContext).otherForms.byEmail,
          }
        : undefined,
      data: { form: { ...form, page: route }, mail, closesAt },
    };
  };
