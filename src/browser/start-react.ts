import type { PageView } from '../content/compose/view';
import type { Interactive } from '../design/layout/hydrate-main';
import { withoutNulls } from '../lib/without-nulls';

interface PageData {
  result: { data: { entry: { view: PageView } } };
}

function storedKeys(): string[] {
  try {
    return Object.keys({ ...sessionStorage, ...localStorage });
  } catch {
    return [];
  }
}

/** A form's `data-restores` names the parameters and stored keys that it would show. */
function hasSomethingToShow(main: HTMLElement): boolean {
  const keys = [...new URLSearchParams(location.search).keys(), ...storedKeys()];
  const isNeeded = ({ dataset: { restores, closesAt } }: HTMLElement): boolean =>
    Number(closesAt) <= Date.now() ||
    Boolean(restores?.split(' ').some((name) => keys.some((key) => key.startsWith(name))));
  return (
    // A fragment that is no heading's holds an incident or a brief.
    (location.hash !== '' && !document.getElementById(location.hash.slice(1))) ||
    // In direct mode, Send is disabled until React runs.
    main.querySelector('form button:disabled') !== null ||
    [...main.querySelectorAll<HTMLElement>('[data-restores],[data-closes-at]')].some(isNeeded)
  );
}

/** Resolves when the visitor next reaches for a form, or something arrives for it to show. */
function whenWanted(main: HTMLElement): Promise<void> {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  return new Promise<void>((start) => {
    const onReach = ({ target }: Event): void =>
      void (target instanceof Element && target.closest('[data-restores]') && start());
    for (const type of ['pointerover', 'focusin', 'input', 'keydown', 'click']) {
      addEventListener(type, onReach, options);
    }
    for (const type of ['pageshow', 'hashchange', 'storage']) {
      addEventListener(type, () => hasSomethingToShow(main) && start(), options);
    }
  }).finally(() => listening.abort());
}

async function download(address: string): Promise<string> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
  return response.text();
}

async function hydrate(main: HTMLElement): Promise<void> {
  const { scripts = '', view = '' } = main.dataset;
  const sources = scripts.split(' ');
  // Fetched before they are imported, because a browser never tries a failed import again.
  const [data] = await Promise.all([view, ...sources].map(download)).catch(() => []);
  if (!data) return whenWanted(main).then(() => hydrate(main));

  const modules = await Promise.all(
    sources.map((source) => import(source) as Promise<Partial<Interactive<unknown>>>),
  );
  const page = withoutNulls((JSON.parse(data) as PageData).result.data.entry.view);
  for (const each of modules) await each.hydrate?.(main, page);
  main.dataset.hydrated = '';
  // The page's inline script now replays the presses that it held.
  dispatchEvent(new Event('hydrated'));
}

/** Starts React if it is wanted already, and resolves once it runs. Otherwise it is left to wait. */
export async function startReact(main: HTMLElement): Promise<void> {
  const wasReached = 'reached' in main.dataset || main.querySelector('form:focus-within');
  if (wasReached || hasSomethingToShow(main)) return hydrate(main);
  // Before listening, so that this focus is not taken for the visitor's.
  if (!location.hash && document.activeElement === document.body) {
    main.querySelector<HTMLElement>('[type=search]')?.focus({ preventScroll: true });
  }
  void whenWanted(main).then(() => hydrate(main));
}
