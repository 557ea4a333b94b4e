import { translatePage } from '../../support/translator';
import { expectAccessible } from '../../support/axe';
import {
  enquiry,
  expectAnswers,
  expectEmptyForm,
  field,
  fillIn,
  send,
  successNotice,
} from '../../support/form';
import { expectMail, expectOneOfEach, resetMailbox, wordsOf } from '../../support/mailbox';
import { answer, brief, goals } from '../../support/scope';
import { releaseScripts, switchOffScripts, withholdScripts } from '../../support/scripts';
import { arriveAt, linkTo, main, phone, startReact, visit, type Found } from '../../support/site';

const flaws = 'Where our systems can be broken into';

const apis = (): Found => cy.findByRole('textbox', { name: 'APIs How many?' });
const button = (name: string): Found => cy.findByText(name, { selector: 'main button' });

function choose(...labels: string[]): void {
  for (const label of labels) answer(label).check();
}

function sendBrief(): void {
  button('Send This Brief').click();
  arriveAt('/contact');
  field('Message').should('contain.value', 'Scoping Brief');
}

describe('Scoping an engagement', () => {
  beforeEach(resetMailbox);

  it('a buyer answers, sends the brief, and nothing leaves the browser until then', () => {
    visit('/scope');
    startReact();
    const requests: string[] = [];
    cy.intercept('**', ({ method, url }) => void requests.push(`${method} ${url}`));

    choose(flaws, 'APIs', 'PCI DSS', 'Within three months');
    apis().type('٤٢١٧');
    brief().should('contain.text', 'APIs: 4,217');
    linkTo('/services/compliance', brief()).should('be.visible');
    cy.then(() => expect(requests.filter((each) => !each.endsWith('.woff2'))).to.deep.equal([]));

    sendBrief();
    expectAnswers({ 'Service Needed': 'Penetration Testing' });
    cy.window().should(({ location, localStorage, document }) => {
      expect([location.search, location.hash, document.cookie]).to.deep.equal(['', '', '']);
      expect(localStorage).to.have.length(0);
      for (const request of requests)
        expect(request).to.match(/^GET [^?]+(\.(js|json|woff2|svg|webmanifest)|\/contact)$/);
    });
    expectMail(0);

    fillIn({ 'First Name': 'Rana', 'Last Name': 'Vale', Email: enquiry.Email, Company: 'Vale' });
    send();
    successNotice();
    expectEmptyForm();
    expectOneOfEach(enquiry.Email).then(([notification]) => {
      for (const words of ['Penetration Testing', 'APIs: 4,217', 'PCI DSS', 'Within three months'])
        expect(wordsOf(notification)).to.include(words);
    });

    cy.go('back');
    arriveAt('/scope');
    apis().should('have.value', '٤٢١٧');
    cy.go('forward');
    arriveAt('/contact');
    expectEmptyForm();
  });

  it('on a phone the brief is in view, and it and the answers outlast a reload', phone, () => {
    visit('/contact');
    fillIn({ Message: 'My own words.' });
    visit('/scope');
    choose(flaws, 'APIs');
    sendBrief();
    field('Message').should(([box]) => {
      expect(box!.getBoundingClientRect().top).to.be.within(64, phone.viewportHeight - 300);
    });
    cy.reload();
    arriveAt('/contact');
    field('Message').should('contain.value', 'Scoping Brief');

    visit('/scope');
    answer('APIs').should('be.checked');
    choose('PCI DSS');
    sendBrief();
    field('Message')
      .invoke('val')
      .should('match', /^My own words\.\n\nScoping Brief[^]*PCI DSS/)
      .and('not.match', /Scoping Brief[^]*Scoping Brief/);
  });

  describe('a second brief, after words were added in the first', () => {
    const question = (): Found => cy.findByRole('dialog', { name: 'Use your new brief?' });
    const reply = (name: string): Found => question().findByRole('button', { name });

    beforeEach(() => {
      visit('/scope');
      choose(flaws, 'APIs');
      sendBrief();
      field('Message').type('{moveToStart}{downArrow}Ask for Rana.');
      field('Message').invoke('val').as('edited', { type: 'static' });
      cy.go('back');
      arriveAt('/scope');
      choose('Whether we would pass an audit');
      sendBrief();
    });

    it('asks until it is answered, and keeps the added words', () => {
      question().should('be.visible');
      expectAccessible();
      cy.reload();
      reply('Use the New Brief').click();
      expectAnswers({ 'Service Needed': 'Compliance Audits' });
      field('Message')
        .should('have.focus')
        .invoke('val')
        .should('match', /^Scoping Brief\n\n.*\nCompliance[^]*earlier brief:\nAsk for Rana\.$/)
        .and('not.match', /Scoping Brief[^]*Scoping Brief/);
    });

    it('can be turned down, once', () => {
      reply('Keep the Earlier One').click();
      field('Message').should('have.focus');
      cy.reload();
      arriveAt('/contact');
      cy.get<string>('@edited').then((Message) =>
        expectAnswers({ Message, 'Service Needed': 'Penetration Testing' }),
      );
      cy.findByRole('dialog').should('not.exist');
    });
  });

  it('a number may be given in any words', () => {
    visit('/scope');
    choose(flaws, 'APIs');
    for (const typed of ['ten', 'not sure', '3 x /24']) {
      apis().clear();
      apis().type(typed);
      brief().should('contain.text', `APIs: ${typed}`);
    }
    sendBrief();
    field('Message').should('contain.value', 'APIs: 3 x /24');
  });

  it('each goal leads to its service, and an attack to the hotline', () => {
    visit('/scope');
    for (const [goal, route] of Object.entries(goals)) {
      choose(goal);
      brief().find('h3 a').should('have.attr', 'href', route);
    }
    translatePage();
    choose('We are under attack now');
    main().find('form a[href^="tel:"]').should('be.visible');
    linkTo('/emergency', main().findByRole('form')).should('be.visible');
    button('Send This Brief').should('not.exist');
    expectAccessible();
  });

  it('an overlong number is explained, and the brief can be printed or copied once mended', () => {
    visit('/scope');
    cy.window().then((win) => {
      cy.stub(win, 'print').as('print');
      const write = cy.stub(win.navigator.clipboard, 'writeText').as('write');
      write.onFirstCall().resolves().onSecondCall().rejects();
    });
    choose(flaws, 'APIs');
    apis().type('9'.repeat(101), { delay: 0 });
    button('Print').click();
    apis().should('have.focus').and('have.attr', 'aria-invalid', 'true');
    cy.contains('whole number from 1 to 999,999').should('be.visible');
    cy.get('@print').should('not.have.been.called');

    apis().type('{selectAll}3');
    button('Print').click();
    cy.get('@print').should('have.been.calledOnce');
    button('Copy').click();
    cy.get('@write').should('have.been.calledWithMatch', 'APIs: 3');
    cy.contains('[role=status]', 'clipboard');
    button('Copy').click();
    cy.focused().should('match', 'textarea').and('contain.value', 'APIs: 3');
    expectAccessible();

    button('Start Again').click();
    answer(flaws).should('not.be.checked');
    brief().should('not.contain.text', 'APIs');
  });

  it('keeps what was chosen before the scripts arrived', () => {
    withholdScripts();
    cy.visit('/scope');
    choose(flaws, 'APIs');
    apis().type('12');
    releaseScripts();
    arriveAt('/scope');
    brief().should('contain.text', 'APIs: 12');
  });

  it('without scripts, offers a guide and no controls', () => {
    switchOffScripts();
    cy.visit('/scope');
    for (const route of Object.values(goals)) linkTo(route).should('be.visible');
    main().find('input:visible, button:visible').should('not.exist');
  });
});
