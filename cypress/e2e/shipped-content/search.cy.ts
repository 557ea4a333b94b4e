import { expectAccessible } from '../../support/axe';
import { searchField } from '../../support/search';
import { arriveAt, header, main, onRealSite, visit } from '../../support/site';

const pentest = '/services/penetration-testing';
const compliance = '/services/compliance';
const forensics = '/services/digital-forensics';
const social = '/services/social-engineering';

const hits = () => main().find('ol[aria-label] > li');
const routesOf = ($hits: JQuery) => [...$hits.find('a')].map((link) => link.getAttribute('href'));
const hotline = () => main().find('a[href^="tel:"]');

function search(query: string, language = ''): void {
  cy.visit(`${language}/search`, { qs: { q: query } });
  hits().should('exist');
}

function expectInFirst(count: number, route: string): void {
  hits().should(($hits) => expect(routesOf($hits).slice(0, count)).to.include(route));
}

describe('Searching the shipped pages', onRealSite, () => {
  for (const [query, route, language = ''] of [
    ['ransomware', forensics],
    ['PCI', compliance],
    ['phishing', social],
    ['price', '/scope'],
    ['quote', '/scope'],
    ['red team price', '/scope'],
    ['phone number', '/contact'],
    ['opening hours', '/contact'],
    ['أسعار', '/scope', '/ar'],
    ['pentest', pentest, '/ar'],
    ['ransomware', forensics, '/ar'],
    ['ايزو 27001', compliance, '/ar'],
  ] as const) {
    it(`"${query}" puts ${language}${route} in the first three`, () => {
      search(query, language);
      expectInFirst(3, language + route);
    });
  }

  for (const [query, language = ''] of [
    ['our files are locked'],
    ['zzqx'],
    ['اخترقوا موقعنا', '/ar'],
  ] as const) {
    it(`"${query}" is offered the hotline and the emergency page`, () => {
      cy.visit(`${language}/search`, { qs: { q: query } });
      hotline().should('be.visible').next('a').should('have.attr', 'href', `${language}/emergency`);
      expectAccessible();
    });
  }

  for (const [query, corrected, route] of [
    ['phising', 'phishing', social],
    ['penitration', 'penetration', pentest],
    ['HIPPA', 'HIPAA', compliance],
    ['pcidss', 'PCI DSS', compliance],
    ['redteam', 'red team', '/services/red-team'],
  ] as const) {
    it(`"${query}" is searched for as "${corrected}"`, () => {
      search(query);
      main().contains('p', `Showing results for “${corrected}”`).should('be.visible');
      expectInFirst(3, route);
    });
  }

  for (const query of ['pentest', 'ethical hacking']) {
    it(`"${query}" puts the service first`, () => {
      search(query);
      expectInFirst(1, pentest);
    });
  }

  it('"AWS" finds only pages that say it', () => {
    search('AWS');
    hits().each(($hit) => expect($hit.find('mark').text()).to.include('AWS'));
  });

  it('a phrase in quotes finds the pages that say it', () => {
    search('"threat-led"');
    expectInFirst(3, '/industries/financial-services');
    hits().then(($hits) => {
      for (const route of routesOf($hits)) {
        cy.request(route!)
          .its('body')
          .should('match', /threat-led/i);
      }
    });
  });

  for (const [typed, own] of [
    ['٢٧٠٠١', '27001'],
    ['اختبـــار', 'اختبار'],
    ['اختبارات الاختراق', 'اختبار الاختراق'],
  ] as const) {
    it(`"${typed}" finds what "${own}" does`, () => {
      search(own, '/ar');
      hits().then(($own) => {
        const expected = routesOf($own);
        search(typed, '/ar');
        hits().should(($hits) => expect(routesOf($hits)).to.deep.equal(expected));
      });
    });
  }

  it('the query survives the language switch', () => {
    visit('/search');
    searchField().type('phishing');
    expectInFirst(1, social);
    header().find('a[href^="/ar/search"]').filter(':visible').click();
    arriveAt('/ar/search');
    searchField().should('have.value', 'phishing');
    expectInFirst(1, `/ar${social}`);
  });

  it('a part of the index that fails to load is a failed search', () => {
    cy.intercept('/search-index/parts/*', { statusCode: 503 });
    visit('/search');
    searchField().type('phishing');
    main().findByRole('status').should('have.text', 'Search is unavailable');
  });
});
