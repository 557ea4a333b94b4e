import * as inArabic from '../../support/arabic-form';
import {
  enquiry,
  expectAnswers,
  expectEmptyForm,
  failureNotice,
  fillIn,
  send,
  sendButton,
  successNotice,
} from '../../support/form';
import {
  breakProvider,
  expectOneOfEach,
  mailbox,
  mendProvider,
  resetMailbox,
  wordsOf,
  type Mail,
} from '../../support/mailbox';
import { switchOffScripts } from '../../support/scripts';
import { arriveAt, fetchPage, follow, footer, linkTo, main, visit } from '../../support/site';

interface Call {
  headers: Record<string, string>;
  body: Mail;
}

// scripts/test/direct-variant.ts makes this build.
describe('In direct mode, the site', () => {
  beforeEach(resetMailbox);

  it('makes two POST /emails calls from the browser, and no other', () => {
    visit('/contact');
    fillIn(enquiry);
    const requests: string[] = [];
    cy.intercept('**', ({ method, url }) => {
      const isOwnFile = method === 'GET' && /\.(js|json|woff2|svg)$/.test(url);
      if (!isOwnFile && method !== 'OPTIONS') requests.push(`${method} ${url}`);
    });
    send();
    successNotice();
    expectEmptyForm();
    cy.wrap(requests).should('deep.equal', Array(2).fill(`POST ${mailbox('/emails')}`));

    cy.request<[Call, Call]>(mailbox('/calls')).then(({ body: calls }) => {
      expect(calls).to.have.length(2);
      for (const { headers, body } of calls) {
        expect(headers).to.include({
          authorization: 'Bearer re_direct_test',
          'content-type': 'application/json',
          origin: Cypress.config('baseUrl'),
        });
        expect(headers['idempotency-key']).to.have.length.within(1, 256);
        expect(body).to.have.all.keys('from', 'to', 'reply_to', 'subject', 'html', 'text');
      }

      const [{ body: notification }, { body: confirmation }] = calls;
      expect(notification.from).to.include('<form@keep.example>');
      expect(notification.to).to.deep.equal(['duty-officer@keep.example']);
      expect(notification.subject).to.include("Rana D'Arcy");
      for (const typed of Object.values(enquiry)) expect(wordsOf(notification)).to.include(typed);

      expect(confirmation.from).to.match(/Moat & Bailey.* <hello@keep\.example>/);
      expect(confirmation.to).to.deep.equal([enquiry.Email]);
      expect(confirmation.subject).to.equal('Thank you for contacting Moat & Bailey');
      expect(wordsOf(confirmation)).to.include(enquiry['Service Needed']);
      expect(wordsOf(confirmation)).to.include(enquiry.Message);
    });
  });

  it('sends each email once when the visitor has to try again', () => {
    visit('/contact');
    fillIn(enquiry);
    breakProvider({ email: 2, kind: 'refuse' });
    send();
    failureNotice();
    expectAnswers(enquiry);
    mendProvider();
    send();
    successNotice();
    expectOneOfEach(enquiry.Email);
  });

  it('gives a visitor without scripts an address to write to', () => {
    switchOffScripts();
    cy.visit('/contact');
    main()
      .findByText(/JavaScript/)
      .findByRole('link')
      .should('be.visible')
      .and('have.attr', 'href')
      .and('match', /^mailto:/);
    sendButton().should('be.disabled');
  });

  it('checks and confirms an Arabic enquiry in Arabic, and tells the company in English', () => {
    visit('/ar/contact');
    inArabic.fillIn();
    inArabic.send();
    cy.findByRole('alert').should('contain', 'تم إرسال رسالتك');
    inArabic.expectBothEmails();
  });

  it('with rememberSource, tells the company how the visit began', () => {
    cy.visit('/?utm_source=news&gclid=click&other=1', {
      onBeforeLoad: ({ document }) =>
        Object.defineProperty(document, 'referrer', { value: 'https://news.example/a?reader=7' }),
    });
    arriveAt('/');
    follow('/industries/financial-services');
    follow('/contact');
    fillIn(enquiry);
    send();
    successNotice();
    expectOneOfEach(enquiry.Email).then(([notification]) => {
      expect(wordsOf(notification)).to.include(
        'Came from /industries/financial-services Landing page / Referrer https://news.example utm_source news gclid click Message',
      );
    });
  });

  it('points to the feed in place of the newsletter', () => {
    visit('/blog');
    linkTo('/rss.xml', footer()).should('be.visible');
    footer().findByRole('textbox').should('not.exist');
  });

  it('with one line changed has the new company name on every page, and the old on none', () => {
    for (const route of Cypress.env('routes')) {
      fetchPage(route).then(({ title, documentElement }) => {
        expect(title).to.include('Moat & Bailey');
        expect(documentElement.outerHTML).not.to.include('Barbican');
      });
    }
  });
});
