import type Axe from 'axe-core';
import { layOutWholePage } from './site';

const address = '/axe-for-tests.js';
const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

type WithAxe = Cypress.AUTWindow & { axe: typeof Axe };

// The site's policy forbids eval, so axe comes as a script from the site's own origin.
function loadAxe(win: Window): Promise<unknown> {
  const script = win.document.createElement('script');
  return new Promise((onload, onerror) => {
    win.document.head.append(Object.assign(script, { src: address, onload, onerror }));
  });
}

/** Checks the page as it stands against WCAG 2.2 AA and axe's best practices. */
export function expectAccessible(): void {
  layOutWholePage();
  cy.intercept(address, {
    fixture: '../../node_modules/axe-core/axe.min.js,null',
    headers: { 'content-type': 'text/javascript; charset=utf-8', 'cache-control': 'max-age=3600' },
  });
  cy.window().then({ timeout: 60_000 }, async (win) => {
    await loadAxe(win);
    // Contrast would otherwise be measured halfway through a fade.
    for (const animation of win.document.getAnimations()) {
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
    }
    const { violations } = await (win as WithAxe).axe.run({
      runOnly: tags,
      resultTypes: ['violations'],
      preload: false,
    });
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
    );
    expect(found.join('\n\n'), 'accessibility violations').to.equal('');
  });
}
