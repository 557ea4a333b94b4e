import type { GatsbyBrowser } from 'gatsby';
import { followLinks } from './src/layout/follow-links';

export const onInitialClientRender: GatsbyBrowser['onInitialClientRender'] = followLinks;

// A keyboard or screen reader would otherwise be left on a link that is no longer there.
export const onRouteUpdate: GatsbyBrowser['onRouteUpdate'] = ({ location, prevLocation }) => {
  if (!prevLocation || location.hash) return;
  document.getElementById('main')?.focus({ preventScroll: true });
};
