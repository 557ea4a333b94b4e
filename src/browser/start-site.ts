import type { PageView } from '../content/compose/view';
import { closeDropdownsWhenLeft } from '../design/layout/close-dropdowns';
import type { Interactive } from '../design/layout/hydrate-main';
import { keepAddressAcrossLanguages } from '../design/layout/keep-address';
import { keepTime } from '../design/layout/keep-time';
import { makeMenuModal } from '../design/layout/modal-menu';
import { watchHeader } from '../design/layout/watch-header';
import { lateLabelFace } from '../design/theme/fonts';
import { subscribeInPlace } from '../features/newsletter/ui/subscribe';
import { offerGoingBack } from '../features/pages/ui/go-back';
import { onClick } from '../lib/on-click';
import { withoutNulls } from '../lib/without-nulls';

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

interface PageData {
  result: { data: { entry: { view: PageView } } };
}

async function startReact(main: HTMLElement): Promise<void> {
  const { scripts, view } = main.dataset;
  if (!scripts || !view) return;
  // The shared chunks are listed too, so that none waits for the script that imports it.
  const load = (src: string) =>
    import(/* webpackIgnore: true */ src) as Promise<Partial<Interactive<unknown>>>;
  const [{ result }, ...modules] = await Promise.all([
    fetch(view).then((response) => response.json() as Promise<PageData>),
    ...scripts.split(' ').map(load),
  ]);
  const page = withoutNulls(result.data.entry.view);
  for (const { hydrate } of modules) await hydrate?.(main, page);
}

/** All that scripts add to a page. Until this runs, and if it never does, the page works as HTML. */
export async function startSite(): Promise<void> {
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
  if (main) await startReact(main);
  // Journeys wait for this mark, never for a timer.
  document.body.dataset.ready = main?.dataset.route;
}
