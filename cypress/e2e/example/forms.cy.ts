import { expectAccessible } from '../../support/axe';
import { enquiry, fillIn, form, send, successNotice } from '../../support/form';
import { expectOneOfEach, resetMailbox, wordsOf } from '../../support/mailbox';
import { releaseScripts, switchOffScripts, withholdScripts } from '../../support/scripts';
import { arriveAt, follow, footer, main, parseHtml, visit } from '../../support/site';

const webinar = '/events/first-hour-of-a-siege';
const field = (label: string) => main().findByLabelText(new RegExp(`^${label}`));
const press = (name: string) => main().findByRole('button', { name }).click();
const callMe = 'I would like a consultant';

function askForPaper(email: string) {
  field('Your name').type('Rana Haddad');
  field('Work email').type(email);
  field('Staff').select('250 or more');
  field(callMe).check();
}

function expectKept(email: string) {
  field('Work email').should('have.value', email);
  field('Staff').should('have.value', '250-or-more');
  field(callMe).should('be.checked');
}

const fileLinkIn = ({ html }: { html: string }) =>
  parseHtml(html).querySelector('a[href*="/files/"]')!.getAttribute('href')!;

beforeEach(resetMailbox);

describe('A visitor who wants the paper', () => {
  it('is told what is missing, loses nothing, and gets a link that nothing public holds', () => {
    cy.visit('/paper?utm_campaign=gates');
    arriveAt('/paper');
    press('Send It to Me');
    field('Your name').should('have.focus');
    main().should('contain.text', 'Please choose an option for “Staff”');
    expectAccessible();

    askForPaper('paper@mail.example');
    follow('/about', footer());
    cy.go('back');
    arriveAt('/paper');
    cy.reload();
    arriveAt('/paper');
    expectKept('paper@mail.example');

    press('Send It to Me');
    arriveAt('/paper-thanks');
    expectOneOfEach('paper@mail.example').then(([notification, confirmation]) => {
      expect(notification.to[0]).to.match(/^marketing@/);
      expect(wordsOf(notification)).to.include('(paper) Page /paper').and.include('gates');
      const link = fileLinkIn(confirmation);
      cy.request(link).should(({ body, headers }) => {
        expect(body).to.match(/^%PDF/);
        expect(headers['x-robots-tag']).to.equal('noindex');
      });
      const secret = link.split('/').at(-2)!;
      expect(secret).to.have.length(32);
      for (const path of [
        '/paper',
        '/paper-thanks',
        '/page-data/paper/page-data.json',
        '/sitemap-0.xml',
      ]) {
        cy.request(path).should(({ body }) => expect(JSON.stringify(body)).not.to.include(secret));
      }
    });
    cy.request({ url: '/files/gatehouse-paper.pdf', failOnStatusCode: false })
      .its('status')
      .should('equal', 404);

    cy.go('back');
    arriveAt('/paper');
    field('Work email').should('have.value', '');
  });

  it('gets it without scripts, after correcting a mistake', () => {
    switchOffScripts();
    cy.visit('/paper');
    askForPaper('plain@');
    press('Send It to Me');
    main().findByRole('alert').should('contain.text', 'Please enter a valid email address');
    expectKept('plain@');
    field('Work email').type('mail.example');
    press('Send It to Me');
    cy.location('pathname').should('equal', '/paper-thanks');
    expectOneOfEach('plain@mail.example').then(([notification]) =>
      expect(wordsOf(notification)).to.include('Page /paper'),
    );
  });

  it('keeps what was entered before the scripts came', () => {
    withholdScripts();
    cy.visit('/paper');
    askForPaper('slow@mail.example');
    releaseScripts();
    arriveAt('/paper');
    expectKept('slow@mail.example');
  });

  it('asks in Arabic, and the firm is told in English', () => {
    visit('/ar/paper');
    field('اسمك').type('رنا');
    field('بريد العمل').type('arabic-paper@mail.example');
    field('عدد الموظفين').select('أقل من 250');
    press('أرسلوها إلي');
    arriveAt('/ar/paper-thanks');
    expectOneOfEach('arabic-paper@mail.example').then(([notification, confirmation]) => {
      expect(wordsOf(notification)).to.include('Staff Under 250');
      expect(confirmation.subject).to.equal('نسختك من دراسة البوابات');
    });
  });
});

describe('A visitor who registers for the webinar', () => {
  it('is thanked on the page', () => {
    visit(webinar);
    main().findByRole('link', { name: 'Register' }).click();
    field('Your name').type('Isla');
    field('Work email').type('webinar@mail.example');
    field('A question').type('Whom do we wake?');
    press('Register');
    cy.contains('[role=alert]', 'You are registered').should('be.visible');
    expectOneOfEach('webinar@mail.example').then(([notification]) =>
      expect(wordsOf(notification)).to.include(webinar).and.include('Whom do we wake?'),
    );
  });

  it('is too late once it has ended, with no new build', () => {
    cy.clock(Date.parse('2036-03-04T15:01Z'), ['Date']);
    visit(webinar);
    main().findByText('This form has closed.').should('be.visible');
    main().find('form').should('not.exist');
  });
});

it('An extra field of the contact form reaches the firm', () => {
  visit('/contact');
  fillIn({ ...enquiry, Email: 'extra@mail.example' });
  form().findByLabelText('Job Title').type('Castellan');
  send();
  successNotice();
  expectOneOfEach('extra@mail.example').then(([notification]) =>
    expect(wordsOf(notification)).to.include('Job Title Castellan'),
  );
});
