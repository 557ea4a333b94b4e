import type { ReactElement } from 'react';
import { sharedRecord, type SiteContext } from '../../content/compose/site-context';
import { EmailPreview } from '../../email/letter/EmailPreview';
import { composeLetterhead } from '../../email/letter/letterhead';
import { newsletterKind } from './kind';
import { linkEmail } from './link-email';

export function NewsletterPreview({ siteContext }: { siteContext: SiteContext }): ReactElement {
  const { email, url } = siteContext.site;
  const words = sharedRecord(newsletterKind, siteContext);
  return <EmailPreview emails={[linkEmail(email, url, words, composeLetterhead(siteContext))]} />;
}
