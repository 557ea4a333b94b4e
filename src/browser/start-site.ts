import { closeDropdownsWhenLeft } from '../design/layout/close-dropdowns';
import { keepAddressAcrossLanguages } from '../design/layout/keep-address';
import { keepTime } from '../design/layout/keep-time';
import { makeMenuModal } from '../design/layout/modal-menu';
import { watchHeader } from '../design/layout/watch-header';
import { lateLabelFace } from '../design/theme/fonts';
import { subscribeInPlace } from '../features/newsletter/ui/subscribe';
import { offerGoingBack } from '../features/pages/ui/go-back';
import { onClick } from '../lib/on-click';

/** Added only once it has arrived, which costs one layout where a CSS switch would cost two. */
async function addLabelFace(): Promise<void> {
  const wanted = getComputedStyle(document.documentElement).getPropertyValue('--mono');
  // A right-to-left page sets its labels in another face.
  if (!wanted.includes(lateLabelFace.family)) return;
  const faces = lateLabelFace.files.map(
    ({ url, range }) =>
      new FontFace(lateLabelFace.family, `url(${url})`, { unicodeRange: range, display: 'swap' }),
  );
  await faces[0]?.load();
  for (const face of faces) document.fonts.add(face);
}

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
  // Without it, labels keep their fallback.
  addLabelFace().catch(() => undefined);

  const main = document.querySelector('main');
  if (main) await startMain?.(main);
  // Journeys wait for this mark, never for a timer.
  document.body.dataset.ready = main?.dataset.route;
}
