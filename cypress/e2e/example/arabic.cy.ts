import { arabicLetters, expectLanguage } from '../../support/arabic';
import { expectAccessible } from '../../support/axe';
import { searchField } from '../../support/search';
import {
  arriveAt,
  fetchPage,
  follow,
  header,
  linkTo,
  main,
  phone,
  visit,
  visitMissing,
} from '../../support/site';

const versionsIn = (page: Document) =>
  [...page.querySelectorAll<HTMLLinkElement>('head link[hreflang]')].map(
    ({ hreflang, href }) => `${hreflang} ${new URL(href).pathname}`,
  );

const arabicFonts = () =>
  cy
    .window()
    .then(({ performance }) =>
      performance.getEntriesByType('resource').filter(({ name }) => /-ar-\w+\.woff2$/.test(name)),
    );

describe('A visitor who reads Arabic', () => {
  it('switches on the same page, stays in Arabic, and switches back', () => {
    // This runs before any Arabic page is visited: Chromium lists a font that it has in memory.
    visit('/about');
    arabicFonts().should('be.empty');
    header().findByRole('link', { name: 'العربية' }).click();
    arriveAt('/ar/about');
    expectLanguage('ar', 'rtl');
    cy.title().should('match', arabicLetters);
    main().findByRole('heading', { level: 1 }).should('have.css', 'letter-spacing', '0');
    cy.document().should(({ fonts }) => {
      expect(
        [...fonts]
          .filter(({ status }) => status === 'loaded')
          .map(({ family }) => family)
          .join(),
      ).to.include('Own Arab Heading');
    });
    arabicFonts().should('not.be.empty');

    follow('/ar/services', header());
    cy.document()
      .then(versionsIn)
      .should('have.members', ['en /services', 'ar /ar/services', 'x-default /services']);
    header().findByRole('link', { name: 'English' }).click();
    arriveAt('/services');
    expectLanguage('en-GB', 'ltr');
  });

  it('reads a download’s type, then its size', () => {
    visit('/ar/about');
    main()
      .find('a[download][href$=".pdf"]')
      .first()
      .find('bdi')
      .should(([type, size]) => {
        expect(type?.textContent).to.equal('PDF');
        expect(size?.getBoundingClientRect().right).to.be.below(
          Number(type?.getBoundingClientRect().left),
        );
      });
  });

  it('finds the switch in a menu that opens from the left', phone, () => {
    visit('/ar/about');
    header().findByRole('button').click();
    cy.findByRole('dialog').should(([panel]) =>
      expect(panel!.getBoundingClientRect().left).to.equal(0),
    );
    expectAccessible();
    cy.findByRole('dialog').findByRole('link', { name: 'English' }).click();
    arriveAt('/about');
  });

  it('reads phone numbers and figures from left to right', () => {
    visit('/ar/contact');
    cy.document().should((page) => {
      const texts = page.createTreeWalker(page.body, NodeFilter.SHOW_TEXT);
      const figures: [string, number[]][] = [];
      for (let text = texts.nextNode(); text; text = texts.nextNode()) {
        if (!text.parentElement!.checkVisibility()) continue;
        for (const { 0: figure, index } of text.textContent!.matchAll(
          /\+\d[\d\s]+\d|\d+\+|\d+\/\d+/g,
        )) {
          const places = [...figure].map((_, at) => {
            const range = page.createRange();
            range.setStart(text, index + at);
            range.setEnd(text, index + at + 1);
            return range.getBoundingClientRect().left;
          });
          figures.push([figure, places]);
        }
      }
      expect(figures).not.to.have.length(0);
      for (const [figure, places] of figures)
        expect(places, figure).to.deep.equal([...places].sort((a, b) => a - b));
    });
  });

  it('is never sent to a language by guesswork', () => {
    const headers = { 'accept-language': 'ar-SA,ar' };
    cy.request({ url: '/', headers, followRedirect: false })
      .its('body')
      .should('include', 'lang="en-GB"');
    fetchPage('/ar').its('documentElement.dir').should('equal', 'rtl');
  });

  it('gets a 404 page that stays Arabic once its scripts have run', () => {
    cy.request({ url: '/ar/no/such/page', failOnStatusCode: false }).should(({ status, body }) => {
      expect(status).to.equal(404);
      expect(body).to.match(/<html lang="ar" dir="rtl"/);
    });
    visitMissing('/ar/no/such/page');
    cy.location('pathname').should('equal', '/ar/no/such/page');
    expectLanguage('ar', 'rtl');
    main().findByRole('heading', { level: 1, name: arabicLetters });
    expectAccessible();
    follow('/ar');

    visitMissing('/archive');
    expectLanguage('en-GB', 'ltr');
  });

  it('searches the pages of whichever language they are in', () => {
    const found = () =>
      main()
        .findByRole('list', { name: /^(Results|النتائج)$/ })
        .findAllByRole('link');
    visit('/search');
    searchField().type('security');
    found().should('not.match', '[href^="/ar/"]');

    linkTo('/ar/search', header()).click();
    arriveAt('/ar/search');
    searchField().type('{selectAll}فدية');
    found().should(($links) => {
      for (const link of $links) expect(link.getAttribute('href')).to.match(/^\/ar\b/);
    });
    main().find('mark').first().should('contain', 'فدية');
  });
});
