import { awareField, form, results, showButton, zoneField } from '../../support/deadlines';
import {
  enquiry,
  expectAnswers,
  expectErrors,
  field,
  fillIn,
  messages,
  send,
} from '../../support/form';
import { expectOneOfEach, resetMailbox } from '../../support/mailbox';
import { results as searchResults, searchField } from '../../support/search';
import { arriveAt, startReact, visit } from '../../support/site';

const fetched = (win: Window) =>
  win.performance.getEntriesByType('resource').filter(({ name }) => /hydrate-|page-d/.test(name));

/** Keeps React from the page until the returned function is called. */
function delayReact() {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  cy.intercept('/page-data/**', (request) => released.then(() => request.continue()));
  return () => cy.then(release);
}

describe('React starts when it is wanted', () => {
  for (const route of ['/contact?utm_source=x', '/search', '/scope', '/breach-deadlines#rules']) {
    it(`${route} fetches none of it until the visitor reaches for the form`, () => {
      cy.visit(route);
      arriveAt(route.replace(/[?#].*/, ''));
      cy.window().then((win) => expect(fetched(win)).to.deep.equal([]));
      startReact();
      cy.window().should((win) => expect(fetched(win)).not.to.deep.equal([]));
    });
  }

  it('Send, pressed before it runs, is answered in the page', () => {
    const release = delayReact();
    visit('/contact');
    fillIn({ Email: 'rana@' });
    send();
    release();
    expectErrors(messages);
    field('Email').should('have.value', 'rana@');
    cy.location('pathname').should('equal', '/contact');
  });

  it('keeps words typed on both sides of its start, or just before leaving', () => {
    const release = delayReact();
    visit('/contact');
    fillIn({ Message: 'Before it ran.' });
    visit('/about');
    cy.visit('/contact');
    fillIn({ 'First Name': 'Rana' });
    release();
    fillIn({ Company: 'A name long enough to be typed while React starts' });
    arriveAt('/contact');
    expectAnswers({
      'First Name': 'Rana',
      Company: 'A name long enough to be typed while React starts',
      Message: 'Before it ran.',
    });
  });

  it('an enquiry still arrives if it never runs', () => {
    resetMailbox();
    cy.intercept('/page-data/**', { statusCode: 503 });
    visit('/contact');
    fillIn(enquiry);
    send();
    cy.location('pathname', { timeout: 10_000 }).should('equal', '/api/contact');
    expectOneOfEach(enquiry.Email);
  });

  it('a zone, Now, a tick and Show all count, in their order', () => {
    const release = delayReact();
    visit('/breach-deadlines');
    zoneField().select('Asia/Riyadh');
    form().findByRole('button', { name: 'Now' }).click();
    form().findAllByRole('checkbox').first().check();
    showButton().click();
    release();
    results().should('contain', 'Riyadh');
    awareField().should('not.have.value', '');
    zoneField().should('have.value', 'Asia/Riyadh');
  });

  it('is tried again at the next key after a failed download', () => {
    let isOffline = true;
    cy.intercept('/page-data/**', (request) => (isOffline ? request.reply(503, '') : undefined)).as(
      'data',
    );
    visit('/search');
    searchField().should('have.focus').type('s');
    cy.wait('@data').then(() => (isOffline = false));
    searchField().type('ecurity');
    searchResults().should('be.visible');
  });
});
