import { enquiry, expectAnswers, fillIn, send, successNotice } from '../../support/form';
import { expectOneOfEach, resetMailbox, wordsOf } from '../../support/mailbox';
import { arriveAt, follow, header, main, startReact, visit } from '../../support/site';

function expectNothingStored(): void {
  cy.window().should(({ sessionStorage, localStorage, document, history }) => {
    expect({ ...sessionStorage, ...localStorage }).to.deep.equal({});
    expect([document.cookie, history.state]).to.deep.equal(['', null]);
  });
}

function expectToHaveComeFrom(rows: string): void {
  fillIn(enquiry);
  send();
  successNotice();
  expectOneOfEach(enquiry.Email).then(([notification]) => {
    expect(wordsOf(notification)).to.include(`Came from ${rows} Message`);
  });
}

describe('Where a visitor came from', () => {
  beforeEach(resetMailbox);

  it('is stored nowhere, and reaches the firm through Back and another language', () => {
    cy.visit('/services/red-team?utm_source=<i>news&gclid=click&other=1');
    arriveAt('/services/red-team');
    expectNothingStored();
    main().findByRole('link', { name: 'Request Consultation' }).click();
    arriveAt('/contact');
    follow('/services', header());
    cy.go('back');
    arriveAt('/contact');
    expectNothingStored();
    follow('/ar/contact', header());
    expectNothingStored();
    header().find('a[hreflang^=en]:visible').click();
    arriveAt('/contact');
    expectAnswers({ 'Service Needed': 'Red Team Operations' });
    expectNothingStored();
    expectToHaveComeFrom('/services/red-team utm_source <i>news');
  });

  it('is forgotten after one page', () => {
    cy.visit('/?utm_source=news');
    arriveAt('/');
    follow('/industries/financial-services');
    follow('/contact');
    expectToHaveComeFrom('/industries/financial-services');
  });

  it('a page that keeps what is entered stores nothing before then', () => {
    for (const route of ['/scope', '/search', '/contact']) {
      visit(route);
      startReact();
      expectNothingStored();
    }
  });
});
