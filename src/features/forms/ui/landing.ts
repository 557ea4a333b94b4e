// How the tab's visit began. Only a site with `rememberSource` stores it.
import { recallText, remember } from '../../../lib/tab-storage';
import { isClickId, isUtm, valuesIn } from '../source';

type Landing = Partial<Record<'landingPage' | 'referrer' | 'campaign', string>>;

export const recallLanding = (): Landing => ({
  landingPage: recallText('landingPage'),
  referrer: recallText('referrer'),
  campaign: recallText('campaign'),
});

const campaignOf = ({ search }: { search: string }): string =>
  valuesIn([search], (name) => isUtm(name) || isClickId(name));

/** Keeps the first page and the site that led to it, and the latest campaign. */
export function rememberLanding(): void {
  const from = document.referrer ? new URL(document.referrer) : undefined;
  const isOwn = from?.origin === location.origin;
  if (!recallText('landingPage')) {
    // A link may have been followed before the first page's script ran, or into a new tab.
    const first = isOwn ? from : location;
    remember('landingPage', first.pathname);
    remember('campaign', campaignOf(first) || null);
    if (from && !isOwn) remember('referrer', `${from.protocol}//${from.host}`);
  }
  // The site's own links may repeat a campaign, without its click ids.
  const campaign = !isOwn && campaignOf(location);
  if (campaign) remember('campaign', campaign);
}
