import { follow, header } from '../../support/site';

// Plausible counts nothing on localhost. cypress.config.ts leads this name to the same server.
const baseUrl = Cypress.config('baseUrl')!.replace('127.0.0.1', 'counted.localhost');

function open(address: string): void {
  cy.visit(address, { failOnStatusCode: false });
  cy.get('body').should('have.attr', 'data-ready');
}

function expectCounted(path: string, from?: string): void {
  cy.wait('@pageview').then(({ request }) => {
    const { d, u, r } = JSON.parse(request.body);
    expect([d, u, r]).to.deep.equal(['keep.example', baseUrl + path, from && baseUrl + from]);
  });
}

describe('Plausible', { baseUrl }, () => {
  let reports: string[];

  beforeEach(() => {
    reports = [];
    cy.on('window:before:load', (win) => {
      const { fetch } = win;
      // Nor does it count a test's browser, unless it is told to.
      Object.assign(win, { __plausible: true });
      win.fetch = (address, options) => {
        const body = typeof options?.body === 'string' ? options.body : '';
        reports.push(body);
        // This one is sent as a page is left, and would land in a later test.
        const isParting = body.includes('"n":"engagement"');
        return isParting ? Promise.resolve(new Response()) : fetch(address, options);
      };
    });
    cy.intercept('https://count.keep.example/**', (request) => {
      expect(`${request.method} ${request.url}`).to.equal(
        'POST https://count.keep.example/api/event',
      );
      request.alias = 'pageview';
      request.reply(202, 'ok', { 'access-control-allow-origin': '*' });
    });
  });

  it('counts each page with its campaign, and stores nothing', () => {
    open('/?utm_source=news&gclid=private');
    expectCounted('/?utm_source=news');
    follow('/services', header());
    expectCounted('/services', '/');
    cy.window().should(({ sessionStorage, localStorage, document }) => {
      expect([sessionStorage.length, localStorage.length, document.cookie]).to.deep.equal([
        0,
        0,
        '',
      ]);
    });
  });

  for (const [address, isCounted] of Object.entries({
    '/search?q=private': true,
    '/contact#message=private': true,
    '/api/newsletter?token=private': false,
    '/breach-deadlines#private': false,
  })) {
    it(`hears nothing private of ${address}, there or on the next page`, () => {
      const path = address.replace(/[?#].*/, '');
      open(address);
      if (isCounted) expectCounted(path);
      else cy.get('[data-domain]').should('not.exist');
      follow('/services', header());
      expectCounted('/services', path);
      cy.then(() => expect(reports.join()).not.to.include('private'));
    });
  }
});
