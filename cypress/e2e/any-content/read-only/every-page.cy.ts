import { expectAccessible } from '../../../support/axe';
import { expectHeadTags } from '../../../support/head-tags';
import {
  fetchPage,
  layOutWholePage,
  onRealSite,
  parseHtml,
  startReact,
  visit,
  visitMissing,
} from '../../../support/site';

const routes: string[] = Cypress.env('routes');

type Served = Document | 'file' | 'missing';

const served = new Map<string, Promise<Served>>();

async function ask(path: string): Promise<Served> {
  const response = await fetch(new URL(path, onRealSite.baseUrl), { redirect: 'manual' });
  if (!response.ok) return 'missing';
  const isPage = response.headers.get('content-type')?.startsWith('text/html');
  return isPage ? parseHtml(await response.text()) : 'file';
}

/** Asks once for each path, however many pages link to it. A redirect counts as missing. */
function servedAt(path: string): Promise<Served> {
  if (!served.has(path)) served.set(path, ask(path));
  return served.get(path)!;
}

async function leadsSomewhere(link: HTMLAnchorElement): Promise<boolean> {
  const { location } = link.ownerDocument;
  if (link.protocol === 'tel:') return /^tel:\+?[\d ().-]{3,}(;|$)/.test(decodeURI(link.href));
  if (link.protocol === 'mailto:') return /^mailto:[^@\s]+@[^@\s]+/.test(link.href);
  if (link.origin !== location.origin) return /^https?:$/.test(link.protocol);

  const isHere = link.pathname === location.pathname;
  const target = isHere ? link.ownerDocument : await servedAt(link.pathname);
  if (typeof target === 'string') return target === 'file';
  return !link.hash || target.getElementById(decodeURIComponent(link.hash.slice(1))) !== null;
}

/** Code may well quote a placeholder. */
function wordsOutsideCode({ body }: Document): string {
  const copy = parseHtml(body.innerHTML).body;
  for (const code of copy.querySelectorAll('code, script, style')) code.remove();
  return copy.textContent;
}

function expectWorkingLinks(): void {
  cy.document().then({ timeout: 30_000 }, async (page) => {
    const broken: string[] = [];
    for (const link of page.querySelectorAll<HTMLAnchorElement>('a:not(svg a)')) {
      if (!(await leadsSomewhere(link))) broken.push(link.outerHTML);
    }
    expect(broken.join('\n'), 'broken links').to.equal('');
  });
}

function expectNoOverflow(): void {
  layOutWholePage();
  for (const width of [1440, 768, 320]) {
    cy.viewport(width, 900);
    cy.document().should(({ defaultView, documentElement }) => {
      expect(defaultView!.innerWidth).to.equal(width);
      expect(documentElement.scrollWidth, 'page width').to.be.at.most(documentElement.clientWidth);
    });
  }
}

// support/watch.ts covers the console, the security policy and other origins.
function expectSoundPage(route?: string): void {
  cy.document().then((page) => {
    expectHeadTags(page, route);
    expect(page.cookie, 'cookies').to.equal('');
    expect(wordsOutsideCode(page)).not.to.match(/\$\{\w+\}|\[object Object\]/);
  });
  expectWorkingLinks();
  expectAccessible();
  expectNoOverflow();
}

describe('Every page is accessible, described, well linked and fits the screen', onRealSite, () => {
  for (const route of routes) {
    it(route, () => {
      visit(route);
      startReact();
      expectSoundPage(route);
    });
  }

  it('the 404 page', () => {
    visitMissing('/no-such-page');
    expectSoundPage();
  });
});

describe('Before any script runs', onRealSite, () => {
  it('each page has its head tags', () => {
    expect(routes).to.include('/');
    for (const route of routes) fetchPage(route).then((page) => expectHeadTags(page, route));
  });
});
