import { closeDropdownsWhenLeft } from '../design/layout/close-dropdowns';
import { keepAddressAcrossLanguages } from '../design/layout/keep-address';
import { keepTime } from '../design/layout/keep-time';
import { makeMenuModal } from '../design/layout/modal-menu';
import { watchHeader } from '../design/layout/watch-header';
import { subscribeInPlace } from '../features/newsletter/ui/subscribe';
import { offerGoingBack } from '../features/pages/ui/go-back';
import { onClick } from '../lib/on-click';

/** All that scripts add to a page. Until this runs, and if it never does, the page works as HTML. */
export async function startSite(startMain?: (main: HTMLElement) => Promise<void>): Promise<void> {
  watchHeader();
  makeMenuModal();
  closeDropdownsWhenLeft();
  subscribeInPlace();
  keepTime();
  keepAddressAcrossLanguages();
  offerGoingBack();
  onClick('[data-print]', () => print());

  const main = document.querySelector('main');
  if (main) await startMain?.(main);
  // Journeys wait for this mark, never for a timer.
  document.body.dataset.ready = main?.dataset.route;
}
