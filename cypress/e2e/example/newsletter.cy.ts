import { arabicLetters } from '../../support/arabic';
import { expectAccessible } from '../../support/axe';
import {
  breakProvider,
  expectMail,
  mailbox,
  mendProvider,
  resetMailbox,
} from '../../support/mailbox';
import { releaseScripts, switchOffScripts, withholdScripts } from '../../support/scripts';
import { arriveAt, footer, header, linkTo, main, visit } from '../../support/site';

const reader = 'rana@mail.example';
const address = () => footer().findByRole('textbox');
const subscribe = () => footer().findByRole('button', { name: 'Subscribe' }).click();
const contacts = () => cy.request(mailbox('/contacts')).its('body.data');

describe('The newsletter', () => {
  beforeEach(() => {
    resetMailbox();
    cy.request('DELETE', mailbox('/contacts'));
  });

  it('subscribes a reader who typed early, once they confirm', () => {
    withholdScripts();
    cy.visit('/blog');
    address().type(reader);
    releaseScripts();
    arriveAt('/blog');
    subscribe();
    footer()
      .findByText(/check your inbox/i)
      .should('be.visible');

    expectMail(1).then(([mail]) => {
      expect(mail!.to).to.deep.equal([reader]);
      cy.visit(/^http\S+$/m.exec(mail!.text)![0]);
    });
    expectAccessible();
    contacts().should('be.empty');
    main()
      .findByRole('button', { name: /confirm/i })
      .click();
    main().findByRole('heading', { name: /subscribed/i });
    contacts()
      .should('have.length', 1)
      .its(0)
      .should('include', { email: reader, unsubscribed: false });
    linkTo('/').click();
    cy.location('pathname').should('equal', '/');
    releaseScripts();
    arriveAt('/');
    cy.window().its('scrollY').should('equal', 0);
  });

  it('checks the address, and claims nothing that did not happen', () => {
    breakProvider({ kind: 'refuse' });
    visit('/blog');
    address().type('rana@{enter}');
    footer().findByText('Please enter a valid email address').should('be.visible');
    address().should('have.attr', 'aria-invalid', 'true').type('two.example');
    address().should('have.attr', 'aria-invalid', 'false');
    footer().should('not.contain', 'Please enter a valid email address');
    subscribe();
    footer()
      .findByText(/could not send/i)
      .should('be.visible');
    expectMail(0);

    mendProvider();
    cy.intercept({ url: '/api/newsletter', times: 1 }, '<p>A static host’s page</p>').as('page');
    subscribe();
    cy.wait('@page');
    footer()
      .findByText(/could not send/i)
      .should('be.visible');

    subscribe();
    footer().findByText(/check your inbox/i);
    subscribe();
    footer().findByText(/already emailed this address/i);
    expectMail(1);
    cy.location('search').should('be.empty');
  });

  it('works without scripts, and keeps a mistyped address', () => {
    switchOffScripts();
    cy.visit('/blog');
    address().type('rana@{enter}');
    cy.location('pathname').should('equal', '/api/newsletter');
    expectAccessible();
    main().findByRole('textbox').should('have.value', 'rana@').type('mail.example{enter}');
    main().findByRole('heading', { name: /check your inbox/i });
    cy.location('search').should('match', /^\?status=sent(&repeated=)?$/);
    expectMail(1);
  });

  it('keeps its step through another language, and when it is opened again', () => {
    visit('/blog');
    address().type('noura@mail.example{enter}');
    footer().findByText(/check your inbox/i);
    expectMail(1).then(([mail]) => cy.visit(/^http\S+$/m.exec(mail!.text)![0]));
    header().findByRole('link', { name: 'العربية' }).click();
    main().findByRole('button', { name: arabicLetters }).click();
    cy.location('search').should('include', 'subscribed');
    contacts().should('have.length', 1);
    header().findByRole('link', { name: 'English' }).click();
    main().findByRole('heading', { name: /subscribed/i });
    cy.url().then((address) => cy.visit(address));
    main().findByRole('heading', { name: /subscribed/i });
  });
});
