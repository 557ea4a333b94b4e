import { translatePage } from '../../support/translator';
import { expectAccessible } from '../../support/axe';
import { releaseScripts, withholdScripts } from '../../support/scripts';
import { resultLinks, results, searchField, searchStatus } from '../../support/search';
import {
  arriveAt,
  follow,
  header,
  linkTo,
  main,
  menu,
  menuButton,
  phone,
  realKeys,
  visit,
  visitMissing,
} from '../../support/site';

// On more of the example's pages than one list of results holds.
const word = 'security';

describe('Search', () => {
  it(
    'a visitor searches from the header by keyboard, opens a result and comes back',
    realKeys,
    () => {
      visit('/');
      follow('/search', header());
      searchField().should('have.focus');
      cy.window().should(({ performance }) => {
        const fetched = performance.getEntriesByType('resource').map(({ name }) => name);
        expect(fetched.join()).not.to.match(/search-index|searcher-/);
      });

      searchField().type(word);
      searchStatus().invoke('text').should('match', /\d/);
      results()
        .find('mark')
        .first()
        .invoke('text')
        .should('match', /^secur/i);
      expectAccessible();

      cy.realPress('ArrowDown');
      resultLinks().first().should('have.focus');
      cy.realPress('Escape');
      searchField().should('have.focus').and('have.value', word).type('{enter}');
      resultLinks().first().should('have.focus');
      cy.realPress('ArrowDown');
      resultLinks()
        .eq(1)
        .should('have.focus')
        .then(([link]) => {
          cy.realPress('Enter');
          arriveAt(link!.getAttribute('href')!);
        });

      cy.go('back');
      arriveAt('/search');
      resultLinks().should('have.length', 10);
      main().findByRole('button', { name: /more/i }).click();
      resultLinks().eq(10).should('have.focus');
      searchField().should('have.value', word).type('{esc}');
      results().should('not.exist');
      cy.location('search').should('equal', '');
    },
  );

  it('Back from a later result brings back all the results, and the place', () => {
    cy.visit('/search', { qs: { q: word } });
    main().findByRole('button', { name: /more/i }).click();
    resultLinks().eq(10).should('have.focus');
    cy.window().then((win) => {
      const top = win.scrollY;
      expect(top).to.be.above(500);
      // Such a listener keeps the page out of the back/forward cache, which would do the work.
      win.addEventListener('unload', () => undefined);
      resultLinks().eq(10).click({ scrollBehavior: false });
      cy.location('pathname').should('not.equal', '/search');
      cy.go('back');
      resultLinks().eq(10).should('have.focus');
      cy.window().its('scrollY').should('be.closeTo', top, 2);
    });
  });

  it('results change in place after a page translator has wrapped their text', () => {
    visit('/search');
    searchField().type('drill');
    results().find('mark').should('exist');
    translatePage();
    searchField().type(' bell');
    results().find('mark').should('contain.text', 'bell');
    translatePage();
    searchField().type('{selectAll}zzqx');
    main().findByRole('heading', { name: /zzqx/ });
    main().find('mark').should('not.exist');
  });

  it('a query in the address stays text, and no match offers the contact page', phone, () => {
    const query = '<img src=x onerror=zzqx(1)> $& {query}';
    cy.visit('/search', { qs: { q: query } });
    main()
      .findByRole('heading', { name: (name) => name.includes(query) })
      .parent()
      .within(($notice) => {
        linkTo('/contact', cy.wrap($notice)).should('be.visible');
      });
    main().find('img:not(.drawing img)').should('not.exist');

    menuButton().click();
    follow('/search', menu());
    searchField().should('have.value', '');
  });

  it('what was typed before the scripts arrived is searched for', () => {
    withholdScripts();
    cy.visit('/search?q=older');
    searchField().type(word);
    releaseScripts();
    results().should('be.visible');
    cy.location('search').should('equal', `?q=${word}`);
  });

  it('a failed load says so, and a slow answer never replaces a later one', () => {
    visitMissing('/no-such-page');
    follow('/search');
    let reply: (real: () => Promise<Response>) => Promise<Response> = () =>
      Promise.resolve(new Response('', { status: 503 }));
    cy.window().then((win) => {
      const realFetch = win.fetch.bind(win);
      win.fetch = (to, options) => {
        const real = () => realFetch(to, options);
        return `${to}`.includes('/search-index/parts/') ? reply(real) : real();
      };
    });
    searchField().type(word);
    searchStatus()
      .should('contain', 'unavailable')
      .then(() => (reply = (real) => real()));
    main().findByRole('button', { name: 'Try Again' }).click();
    resultLinks().first().should('have.focus');

    // A word that the site lacks asks for the spellings under its letter, which the test holds up.
    const held: ((response: Response) => void)[] = [];
    cy.request('/search-index/en.json').then(({ body }) => {
      cy.window().then((win) => {
        const realFetch = win.fetch.bind(win);
        win.fetch = (to, options) =>
          `${to}`.includes(body.words.q)
            ? new Promise((resolve) => held.push(resolve))
            : realFetch(to, options);
      });
    });
    searchField().clear();
    searchField().type('qzzx');
    cy.wrap(held).should('have.length', 1);
    searchField().type(`{selectAll}${word}`);
    results().should('be.visible');
    cy.window().then(async (win) => {
      const changed = cy.spy().as('changed');
      new win.MutationObserver(changed).observe(win.document.body, {
        childList: true,
        subtree: true,
      });
      held[0]!({ ok: true, json: async () => [] } as Response);
      await new Promise((next) => win.requestAnimationFrame(() => win.requestAnimationFrame(next)));
    });
    cy.get('@changed').should('not.have.been.called');
  });
});
