import type { Entry } from '../content/schema/kind';
import { movesIn } from '../engine/moves';
import type { Hosting } from '../server/hosting';

/** The one list of redirects, for the site's own server and for Netlify alike. */
export const listRedirects = (withRetired: readonly Entry[]): Hosting['redirects'] =>
  movesIn(withRetired).map(({ from, to }) => ({ from, to }));
