import { expectAccessible } from '../../support/axe';
import {
  enquiry,
  expectAnswers,
  expectEmptyForm,
  expectErrors,
  field,
  fillIn,
  form,
  labels,
  messages,
  send,
  sendButton,
  successNotice,
} from '../../support/form';
import { expectMail, expectOneOfEach, resetMailbox, wordsOf } from '../../support/mailbox';
import { arriveAt, follow, main, realKeys, tabTo, visit } from '../../support/site';

describe('Sending an enquiry', () => {
  beforeEach(resetMailbox);

  it('a CISO goes from their industry to a service, writes in and gets a confirmation', () => {
    visit('/');
    follow('/industries/financial-services');
    follow('/services/compliance');
    main().findByRole('link', { name: 'Request Consultation' }).click();
    arriveAt('/contact');
    expectAnswers({ 'Service Needed': 'Compliance Audits' });
    fillIn({ ...enquiry, Message: 'Audit us in <b>May</b>.\nThank you.' });

    // The request is held until the test has seen the form in flight.
    let release: () => void;
    const held = new Promise<void>((resolve) => (release = resolve));
    cy.intercept('POST', '/api/contact', () => held);
    sendButton().should('have.text', 'Send Message').click();
    sendButton().should('have.text', 'Sending...').and('be.disabled');
    cy.then(() => release());

    successNotice().invoke('text').as('notice', { type: 'static' });
    sendButton().should('have.text', 'Send Message').and('be.enabled');
    expectEmptyForm();
    expectOneOfEach(enquiry.Email).then(function ([notification, confirmation]) {
      const [reference] = /[0-9A-Z]{4}-[0-9A-Z]{4}/.exec(this.notice)!;
      const shared = [reference, 'Digital Forensics & IR', 'Audit us in <b>May</b>. Thank you.'];
      const details = ["Rana D'Arcy", enquiry.Email, enquiry.Phone, enquiry.Company];
      for (const words of [...shared, ...details]) expect(wordsOf(notification)).to.include(words);
      for (const words of shared) expect(wordsOf(confirmation)).to.include(words);
      expect(notification.to[0]).to.match(/^duty-officer@/);
      expect(wordsOf(notification)).to.include('Came from /services/compliance Message');
      expect(notification.subject).to.include("Rana D'Arcy");
      expect(notification.text).to.match(/May<\/b>\.\n.*Thank you\./);
    });
  });

  it('a keyboard is enough', realKeys, () => {
    visit('/contact');
    cy.findByRole('link', { name: 'Skip to content' }).focus();
    cy.realPress('Enter');
    const keys = ['Al', 'Ng', 'al@ng.example', '', 'NG', 'O', 'Call me back'];
    labels.forEach((label, index) => {
      // The example's extra field.
      if (label === 'Message') tabTo(form().findByLabelText('Job Title'), 1);
      // After the first field, each is one press from the last: the honeypot is no stop.
      tabTo(field(label), index === 0 ? 5 : 1);
      if (keys[index]) cy.realType(keys[index], { delay: 0, pressDelay: 0 });
    });
    tabTo(sendButton(), 1);
    cy.realPress('Enter');
    successNotice();
    expectOneOfEach('al@ng.example').its(0).then(wordsOf).should('include', 'Service Other');
    sendButton().should('have.focus');
  });

  it('real names and addresses pass, and cleared optional fields say so', () => {
    visit('/contact');
    fillIn({
      ...enquiry,
      'First Name': 'رنا',
      'Last Name': '欧阳',
      Company: 'श्री',
      Email: ' Rana@Bücher.example ',
    });
    fillIn({ Phone: '', 'Service Needed': 'Select a service', Message: 'Locked out 🔐 today' });
    send();
    successNotice();
    expectOneOfEach('Rana@xn--bcher-kva.example').then(([notification]) => {
      for (const words of ['رنا 欧阳', 'Not provided', 'Not specified', '🔐']) {
        expect(wordsOf(notification)).to.include(words);
      }
    });
  });
});

describe('The form', () => {
  beforeEach(resetMailbox);
  beforeEach(() => visit('/contact'));

  it('is silent until the first submit, then checks each rule as the visitor types', () => {
    expectEmptyForm();
    fillIn({ 'First Name': 'A', 'Last Name': ' B ', Email: 'a@', Company: 'C' });
    fillIn({ Message: '123456789' });
    expectErrors({});

    send();
    expectErrors(messages);
    field('First Name').should('have.focus');
    expectAccessible();

    fillIn({ 'First Name': 'Al', 'Last Name': 'Ng', Company: 'NG' });
    expectErrors({ Email: messages.Email, Message: messages.Message });
    send();
    field('Email').should('have.focus');
    fillIn({ Email: 'al@ng.example', Message: '1234567890', Phone: 'ask reception' });
    expectErrors({});
    fillIn({ Company: '' });
    expectErrors({ Company: messages.Company });
    expectMail(0);
  });

  it('helps autofill, hides its honeypot, and opens its small print in a new tab', () => {
    field('First Name').should('have.attr', 'autocomplete', 'given-name');
    field('Last Name').should('have.attr', 'autocomplete', 'family-name');
    field('Email').should('have.attr', 'autocomplete', 'email');
    field('Phone').should('have.attr', 'autocomplete', 'tel');
    field('Company').should('have.attr', 'autocomplete', 'organization');
    form().findAllByRole('textbox', { hidden: true }).should('have.length', 8);
    form().findAllByRole('textbox').should('have.length', 7);
    for (const route of ['/privacy', '/terms']) {
      form().find(`a[href="${route}"]`).should('have.attr', 'target', '_blank');
    }
  });
});
