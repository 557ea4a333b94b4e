import { paletteOf } from '../../content/brand/colors';
import { composeLogo } from '../../content/compose/logo';
import { sharedRecord, type SiteContext } from '../../content/compose/site-context';
import { localise } from '../../content/compose/localise';
import { tagOf } from '../../content/language/language';
import type { SiteRecord } from '../../content/schema/site';
import { telLink } from '../../content/values';
import type { Palette } from '../../lib/palette';
import { emailsKind, type EmailsRecord } from './kind';

type FromSite = Pick<SiteRecord, 'company' | 'hotline' | 'inbox' | 'formSender' | 'companySender'>;

/** The words and addresses that any email may use. */
export interface Letterhead extends EmailsRecord, FromSite {
  siteUrl: string;
  hotlineLink: string;
  /** The public address, to which a visitor's reply goes. */
  email: string;
  palette: Palette;
  logo?: { url: string; hasName: boolean };
  lang: string;
  dir: 'ltr' | 'rtl';
}

export function composeLetterhead(siteContext: SiteContext): Letterhead {
  const { site, language } = siteContext;
  const { company, url, hotline, email, inbox, formSender, companySender } = site;
  const { src, hasName } = composeLogo(siteContext);
  return {
    palette: paletteOf(site.colors),
    logo: src ? { url: new URL(src, url).href, hasName } : undefined,
    ...localise(sharedRecord(emailsKind, siteContext), siteContext),
    ...{ email, inbox, formSender, companySender },
    ...{ company, siteUrl: url, hotline, hotlineLink: telLink(hotline) },
    ...{ lang: tagOf(language), dir: language.direction },
  };
}
