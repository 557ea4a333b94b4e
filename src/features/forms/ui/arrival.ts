import { isUtm, valuesIn } from '../source';
import { recallLanding } from './landing';

export type Arrival = Partial<
  Record<'sourcePage' | 'campaign' | 'landingPage' | 'referrer', string>
>;

const inEnglish = ({ pathname }: { pathname: string }): string =>
  pathname.replace(/^\/\w\w(?=\/|$)/, '') || '/';

/** The page before the form: one of this site's, or another site's name. */
function pageBefore(from?: URL): string | undefined {
  if (from?.origin !== location.origin) return from && `${from.protocol}//${from.host}`;
  // After a language switch on the form, the original page is in the `from` parameter.
  if (inEnglish(from) !== inEnglish(location)) return from.pathname;
  return new URLSearchParams(location.search).get('from') ?? undefined;
}

/** Where the visitor came from. It stores nothing: the referrer outlasts a reload and Back. */
export function readArrival(): Arrival {
  const from = document.referrer ? new URL(document.referrer) : undefined;
  const addresses = [from?.origin === location.origin ? from.search : '', location.search];
  const landing = recallLanding();
  const campaign = valuesIn([landing.campaign ?? '', valuesIn(addresses, isUtm)], () => true);
  return { ...landing, sourcePage: pageBefore(from), campaign };
}

/** The query that carries this visit to the form in another language. */
export function onwardQuery(service?: string): string {
  const { sourcePage, campaign = '' } = readArrival();
  const query = new URLSearchParams(valuesIn([campaign], isUtm));
  if (sourcePage) query.set('from', sourcePage);
  if (service) query.set('service', service);
  return String(query);
}
