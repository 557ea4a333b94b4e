import { onClick } from '../../../lib/on-click';

/** The 404 page's Go Back, which leads home when there is nothing to go back to. */
export function offerGoingBack(): void {
  if (!document.querySelector('[data-go-back]')) return;
  // Record it on arrival, because after Back `history.length` also counts the forward pages.
  const state = (history.state ?? {}) as { isFirst?: boolean };
  const { isFirst = history.length === 1 } = state;
  history.replaceState({ ...state, isFirst }, '');
  onClick('[data-go-back]', ({ dataset: { goBack: home = '/' } }) =>
    isFirst ? location.assign(home) : history.back(),
  );
}
