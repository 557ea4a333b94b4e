import {
  enquiry,
  expectAnswers,
  expectEmptyForm,
  fillIn,
  send,
  successNotice,
} from '../../support/form';
import { expectOneOfEach, resetMailbox } from '../../support/mailbox';
import { arriveAt, follow, header, main, visit } from '../../support/site';

const message = () => cy.get('main textarea');

describe('What was typed', () => {
  beforeEach(resetMailbox);

  it('survives a link, Back, a reload and another language, until it is sent', () => {
    visit('/contact');
    fillIn(enquiry);
    follow('/services', header());
    cy.go('back');
    arriveAt('/contact');
    expectAnswers(enquiry);
    cy.reload();
    arriveAt('/contact');
    expectAnswers(enquiry);

    follow('/ar/contact', header());
    message().should('have.value', enquiry.Message).and('have.css', 'direction', 'ltr');
    message().type(' Soon.');
    cy.go('back');
    arriveAt('/contact');
    expectAnswers({ ...enquiry, Message: `${enquiry.Message} Soon.` });

    send();
    successNotice();
    cy.go('forward');
    arriveAt('/ar/contact');
    message().should('have.value', '').and('have.css', 'direction', 'rtl');
    visit('/contact');
    expectEmptyForm();
    cy.window().its('localStorage').should('have.length', 0);
  });

  it('a link chooses its service once, and the visitor has the last word', () => {
    visit('/contact');
    fillIn(enquiry);
    visit('/services/red-team');
    main().findByRole('link', { name: 'Request Consultation' }).click();
    arriveAt('/contact');
    expectAnswers({ ...enquiry, 'Service Needed': 'Red Team Operations' });
    fillIn({ 'Service Needed': 'Other' });
    cy.reload();
    arriveAt('/contact');
    expectAnswers({ 'Service Needed': 'Other' });
  });

  it('a service that one link chose is not chosen for the next', () => {
    visit('/services/red-team');
    main().findByRole('link', { name: 'Request Consultation' }).click();
    arriveAt('/contact');
    fillIn({ Message: enquiry.Message });
    follow('/ar/contact', header());
    main().find('select').should('have.value', 'red-team-operations');
    visit('/industries/financial-services');
    follow('/contact');
    expectAnswers({ 'Service Needed': 'Select a service', Message: enquiry.Message });
  });

  it('with storage blocked, the form still works', () => {
    cy.visit('/contact?service=other&utm_source=news', {
      onBeforeLoad(win) {
        Object.defineProperty(win, 'sessionStorage', {
          get() {
            throw new Error('SecurityError');
          },
        });
      },
    });
    arriveAt('/contact');
    expectAnswers({ 'Service Needed': 'Other' });
    fillIn(enquiry);
    send();
    successNotice();
    expectOneOfEach(enquiry.Email).its('0.text').should('include', 'utm_source: news');
  });
});
