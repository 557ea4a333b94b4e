import { expectAccessible } from '../../support/axe';
import { searchField, resultLinks } from '../../support/search';
import { arriveAt, follow, header, linkTo, main, visit } from '../../support/site';

const firstUnder = (list: string) => main().find(`h3 a[href^="${list}/"]`).first();

function openFirst(list: string): void {
  firstUnder(list)
    .invoke('attr', 'href')
    .then((route) => follow(route!));
}

/** The words in a link that lie on more than one line. */
function brokenWordsIn(link: HTMLElement): string[] {
  const texts = [link, ...link.querySelectorAll('*')]
    // Leaves out what only a screen reader gets.
    .filter(({ clientWidth }) => clientWidth !== 1)
    .flatMap(({ childNodes }) =>
      [...childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE),
    );
  return texts.flatMap((text) =>
    [...text.textContent!.matchAll(/\S+/g)].flatMap(({ 0: word, index }) => {
      const range = link.ownerDocument.createRange();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const tops = [...range.getClientRects()].map(({ top }) => top);
      return Math.max(...tops) - Math.min(...tops) > 8 ? word : [];
    }),
  );
}

describe('What a firm publishes', () => {
  it('a buyer goes from a service to a case study, and on to the others', () => {
    visit('/services/red-team');
    openFirst('/case-studies');
    linkTo('/services/red-team').should('be.visible');
    main().find('blockquote').should('be.visible');
    expectAccessible();
    follow('/case-studies');
    main().find('h3 a').should('have.length', 3);
    expectAccessible();
  });

  it('a defender goes from the banner to an advisory, and from its finder to their writing', () => {
    visit('/');
    expectAccessible();
    cy.findByRole('complementary').findByRole('link').click();
    main()
      .findByRole('region', { name: 'Affected products' })
      .findAllByRole('row')
      .should('have.length.above', 1);
    main()
      .findByRole('region', { name: 'Disclosure timeline' })
      .find('time')
      .should('have.length.above', 2);
    cy.get('body').should('have.attr', 'data-ready');
    expectAccessible();
    cy.location('pathname').then((advisory) => {
      main()
        .find('dd a[href^="/team/"]')
        .first()
        .invoke('attr', 'href')
        .then((route) => follow(route!));
      linkTo(advisory).should('be.visible');
    });
    expectAccessible();
    follow('/team');
    expectAccessible();
  });

  it('search finds an advisory by its CVE id', () => {
    visit('/advisories');
    expectAccessible();
    main()
      .invoke('text')
      .then((text) => {
        visit('/search');
        searchField().type(/CVE-\d+-\d{4,5}/.exec(text)![0]);
        resultLinks()
          .first()
          .should('have.attr', 'href')
          .and('match', /^\/advisories\//);
      });
  });

  it('a download says what it is, and a question opens to its answer', () => {
    visit('/about');
    main()
      .find('a[download][href$=".pdf"]')
      .first()
      .as('download')
      .invoke('text')
      .should('match', /PDF · \d+ kB$/);
    cy.get('@download')
      .invoke('attr', 'href')
      .then((url) => {
        cy.request(url!).its('headers.content-type').should('equal', 'application/pdf');
      });
    main().find('details').last().should('not.have.attr', 'open');
    main().find('summary').last().click();
    main().find('details').last().find('p').should('be.visible');
    expectAccessible();
  });

  it('an entry with a later date has no page, and its file waits with it', () => {
    for (const url of ['/advisories/embargoed', '/files/embargoed-indicators.txt']) {
      cy.request({ url, failOnStatusCode: false }).its('status').should('equal', 404);
    }
    for (const url of ['/advisories', '/advisories/rss.xml']) {
      cy.request(url).its('body').should('contain', 'CVE-2099').and('not.contain', 'Zephyrine');
    }
  });

  it('the banner ends on its day, without a new build', () => {
    cy.clock(Date.parse('2100-01-01T00:01Z'), ['Date']);
    visit('/about');
    cy.get('aside').should('not.be.visible');
  });

  it('the contact page lists the offices', () => {
    visit('/contact');
    main().findByRole('region', { name: 'Our offices' }).find('address').should('have.length', 3);
    cy.get('[type="application/ld+json"]').should('contain.text', '"addressLocality":"Edinburgh"');
  });

  it('the header holds eight links at every width, in the bar or in the menu', () => {
    for (const route of ['/about', '/ar/about']) {
      cy.visit(route);
      arriveAt(route);
      for (const width of [320, 390, 640, 1024, 1100, 1280, 1366, 1440, 1920]) {
        cy.viewport(width, 800);
        header().should(($header) => {
          const shown = $header.find('a:visible,button:visible');
          const boxes = [...shown].map((each) => each.getBoundingClientRect());
          expect(Math.min(...boxes.map(({ left }) => left)), `at ${width}`).to.be.at.least(0);
          expect(Math.max(...boxes.map(({ right }) => right)), `at ${width}`).to.be.at.most(width);
          expect(Math.min(...boxes.map(({ top }) => top)), `at ${width}`).to.be.at.least(0);
          expect(Math.max(...boxes.map(({ bottom }) => bottom)), `at ${width}`).to.be.at.most(64);
          expect([...shown].flatMap(brokenWordsIn), `broken at ${width}`).to.deep.equal([]);
          const hasAll = $header.find('nav a:visible').length === 8;
          expect(shown.is('[popovertarget=menu]'), `the menu at ${width}`).to.equal(!hasAll);
          if (width >= 1440) expect(hasAll, `every link at ${width}`).to.equal(true);
        });
      }
    }
  });
});
