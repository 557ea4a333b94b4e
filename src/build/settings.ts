import { readHosted, type Hosted } from '../cms/settings';
import { entriesOf } from '../content/schema/kind';
import { siteKind } from '../content/schema/site';
import { fillValues, sharedValues } from '../content/values';
import { defaultProviderUrl } from '../email/client';
import { loadEntry } from '../engine/read/load';

export interface BuildSettings {
  /** Replaces the address in content/site.md. */
  siteUrl?: string;
  emailMode: 'relay' | 'direct';
  /** Where the browser sends mail, in direct mode. */
  directOrigin?: string;
  netlify: boolean;
  /** Without it, the build has no /admin. */
  editor?: Hosted;
}

/** `npm run build` has already refused a bad value. */
export function buildSettings(): BuildSettings {
  const { SITE_URL, GATSBY_EMAIL_MODE, GATSBY_EMAIL_API_URL, NETLIFY, NETLIFY_LOCAL } = process.env;
  const direct = GATSBY_EMAIL_MODE === 'direct';
  return {
    siteUrl: SITE_URL ? new URL(SITE_URL).origin : undefined,
    emailMode: direct ? 'direct' : 'relay',
    directOrigin: direct ? new URL(GATSBY_EMAIL_API_URL || defaultProviderUrl).origin : undefined,
    netlify: Boolean(NETLIFY || NETLIFY_LOCAL),
    editor: readHosted(process.env),
  };
}

/** The settings in content/site.md that decide a page's scripts and what they may call. */
export function scriptSettings(): { counterScript?: string; rememberSource?: boolean } {
  const { entry } = loadEntry('content/site.md', 'site.md');
  const [site] = entriesOf(siteKind, entry ? [entry] : []);
  if (!site) return {};
  const { visitorCounter, rememberSource } = site.record;
  const script = visitorCounter && fillValues(visitorCounter.script, sharedValues(site.record));
  return { counterScript: URL.parse(script ?? '')?.href, rememberSource };
}
