import { inItsLanguage } from '../../content/compose/in-language';
import { sharedRecord, type SiteContext } from '../../content/compose/site-context';
import { localise } from '../../content/compose/localise';
import { composePage } from '../../content/compose/page';
import { withPrivateAddress } from '../../content/compose/private-address';
import type { PageView } from '../../content/compose/view';
import { newsletterPath } from './fields';
import { newsletterKind } from './kind';
import type { NewsletterRecord } from './schema';

/** Only the server gets this: none of it is in any page's data. */
export interface NewsletterContent {
  words: Omit<NewsletterRecord, 'hero' | 'drawing' | 'sections'>;
  /** The base for the server's reply pages. Each sets its own heading and lead. */
  page: PageView;
}

export function composeNewsletter(siteContext: SiteContext): NewsletterContent {
  const { hero: picture, drawing, sections, ...words } = sharedRecord(newsletterKind, siteContext);
  const { eyebrow } = words;
  const hero = { eyebrow, drawing, ...picture };
  const record = { title: eyebrow, description: eyebrow, hero, sections };
  const page = composePage({ route: newsletterPath, record, body: '' }, siteContext);
  return {
    words: localise(words, siteContext),
    page: withPrivateAddress(inItsLanguage(page, siteContext, '/')),
  };
}
