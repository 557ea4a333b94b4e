import { arrivedBy, recallText, remember } from '../../../lib/tab-storage';
import type { FormValues } from '../rules';

/** The utm_ values that brought the visitor. They stay in this tab until an enquiry is sent. */
export function noteCampaign(query: string = location.search): string | undefined {
  const tags = [...new URLSearchParams(query)].filter(([name]) => name.startsWith('utm_'));
  if (tags.length === 0) return recallText('campaign');
  const campaign = String(new URLSearchParams(tags));
  remember('campaign', campaign);
  return campaign;
}

export const cameFromTheForm = (): boolean =>
  /^(\/\w\w)?\/contact(\?|$)/.test(document.referrer.replace(location.origin, ''));

/** Where the visitor was before the form: a page of this site, or another site's name. */
export function noteArrival(): Pick<FormValues, 'sourcePage' | 'campaign'> {
  const from = document.referrer ? new URL(document.referrer) : undefined;
  const isOwn = from?.origin === location.origin;
  // A link may have been followed before that page's script could note its values.
  const campaign = noteCampaign() ?? (isOwn ? noteCampaign(from.search) : undefined);

  // A reload, Back and the form in another language are all still the same visit to it.
  const before = cameFromTheForm() ? undefined : isOwn ? from.pathname : from?.origin;
  if (before && arrivedBy() === 'navigate') remember('sourcePage', before);
  return { sourcePage: recallText('sourcePage') ?? before, campaign };
}
