import { isProof } from '../../../src/lib/proof-of-work';
import { arabicLetters } from '../../support/arabic';
import { expectAccessible } from '../../support/axe';
import {
  enquiry,
  expectAnswers,
  expectEmptyForm,
  expectErrors,
  failureNotice,
  field,
  fillIn,
  send,
  sendButton,
  successNotice,
} from '../../support/form';
import {
  breakProvider,
  emptyBacklog,
  expectMail,
  expectOneOfEach,
  mendProvider,
  resetMailbox,
  wordsOf,
} from '../../support/mailbox';
import { releaseScripts, withholdScripts } from '../../support/scripts';
import { arriveAt, expectScriptsNotRun, follow, header, main, visit } from '../../support/site';

describe('When sending goes wrong', () => {
  beforeEach(resetMailbox);
  beforeEach(() => {
    visit('/contact');
    fillIn(enquiry);
  });

  it('the confirmation fails, the visitor tries again, and each email goes once', () => {
    breakProvider({ email: 2, kind: 'refuse' });
    send();
    failureNotice().should('contain', 'Please try again or contact us directly.');
    expectAnswers(enquiry);
    expectMail(1);
    expectAccessible();

    mendProvider();
    send();
    successNotice();
    cy.findByText('Failed to send message').should('not.exist');
    expectOneOfEach(enquiry.Email);
  });

  it('the visitor leaves during an outage, the firm can tell, and the enquiry arrives', () => {
    const health = () => cy.request({ url: '/healthz/sending', failOnStatusCode: false });
    breakProvider({ kind: 'quota' });
    send();
    failureNotice();
    visit('/about');
    health().its('status').should('equal', 503);
    expectMail(0);

    mendProvider();
    emptyBacklog();
    expectOneOfEach(enquiry.Email);
    health().its('status').should('equal', 200);
    visit('/contact');
    expectAnswers(enquiry);
  });

  it('the notice says that it is kept, and a corrected address replaces what waits', () => {
    breakProvider({ kind: 'refuse' });
    fillIn({ Email: 'r.dracy@mail.example' });
    send();
    failureNotice()
      .should('contain', 'We have kept your message')
      .invoke('text')
      .should('match', /Your reference \w{4}-\w{4}/);
    cy.reload();
    arriveAt('/contact');
    fillIn({ Email: enquiry.Email });
    send();
    failureNotice();

    mendProvider();
    emptyBacklog();
    expectOneOfEach(enquiry.Email);
  });

  it('sent again in another language, it is confirmed once, in that language', () => {
    breakProvider({ kind: 'refuse' });
    send();
    failureNotice();
    follow('/ar/contact', header());
    main().findByRole('form').findByRole('button').click();
    cy.findByRole('alert').should('contain', 'احتفظنا برسالتك');

    mendProvider();
    emptyBacklog();
    expectOneOfEach(enquiry.Email).its('1.subject').should('match', arabicLetters);
  });

  it('the browser proves its work, and the visitor does nothing for it', () => {
    cy.intercept('POST', '/api/contact').as('post');
    send();
    successNotice();
    cy.wait('@post')
      .then(({ request }) => isProof(request.body.proof))
      .should('equal', true);
  });

  it('on the smallest phone, the notice leaves Send within reach', () => {
    cy.viewport(320, 568);
    breakProvider({ kind: 'refuse' });
    field('Message').invoke('val', 'Please test our network. '.repeat(100));
    send();
    failureNotice().should('contain', 'Only the start');
    sendButton().should(([button]) => {
      const { x, y, width, height } = button!.getBoundingClientRect();
      expect(button!.ownerDocument.elementFromPoint(x + width / 2, y + height / 2)).to.equal(
        button,
      );
    });
  });

  it('a rate limit says when to try again, and a long message can be copied whole', () => {
    const message = 'نرجو اختبار شبكتنا. '.repeat(60).trim();
    const limited = { statusCode: 429, headers: { 'Retry-After': '2500' }, body: { error: {} } };
    cy.intercept('POST', '/api/contact', limited);
    cy.window().then((win) => cy.stub(win.navigator.clipboard, 'writeText').as('write').resolves());
    field('Message').invoke('val', message);
    send();
    failureNotice().should('contain', 'in 42 minutes').and('contain', 'Only the start');
    failureNotice().findByRole('button', { name: 'Copy the whole message' }).click();
    cy.get('@write').should('have.been.calledWithMatch', message);
    failureNotice().should('contain', 'Copied');
  });

  it('a notice leaves the header within reach', () => {
    send();
    successNotice();
    for (const width of [390, 1440]) {
      cy.viewport(width, 844);
      cy.document().should((document) => {
        for (let x = 20; x < width - 20; x += 20) {
          expect(document.elementFromPoint(x, 40)?.closest('header'), `at ${x}`).not.to.equal(null);
        }
      });
    }
  });

  it('the notice offers the message as an email, and stays until dismissed', () => {
    breakProvider({ email: 1, kind: 'refuse' });
    cy.clock(Date.now(), ['setTimeout', 'clearTimeout']);
    send();
    failureNotice();
    cy.tick(3_600_000).invoke('restore');
    failureNotice()
      .findByRole('link')
      .should(([link]) => {
        const { protocol, searchParams } = new URL(link!.getAttribute('href')!);
        expect(protocol).to.equal('mailto:');
        for (const typed of Object.values(enquiry)) {
          expect(searchParams.get('body')).to.include(typed);
        }
      });
    expectMail(0);
    failureNotice().findByRole('button', { name: 'Dismiss' }).click();
    cy.findByText('Failed to send message').should('not.exist');
  });

  it('a reply lost on its way to the browser doubles nothing', () => {
    cy.intercept({ method: 'POST', url: '/api/contact', times: 1 }, (request) => {
      request.continue((response) => response.send(504, 'Gateway Timeout'));
    });
    send();
    failureNotice();
    send();
    successNotice();
    expectOneOfEach(enquiry.Email);
  });

  it('a server that never answers does not leave the button stuck', () => {
    let release: () => void;
    const held = new Promise<void>((resolve) => (release = resolve));
    cy.intercept('POST', '/api/contact', (request) => held.then(() => request.destroy()));
    cy.clock(Date.now(), ['setTimeout', 'clearTimeout']);
    send();
    sendButton().should('be.disabled');
    cy.tick(10_000).invoke('restore');
    failureNotice().then(() => release());
    sendButton().should('have.text', 'Send Message').and('be.enabled');
  });

  it('a double click makes one request', () => {
    cy.intercept('POST', '/api/contact').as('post');
    sendButton().then(([button]) => {
      button!.click();
      button!.click();
    });
    successNotice();
    cy.get('@post.all').should('have.length', 1);
    expectOneOfEach(enquiry.Email);
    expectErrors({});
  });
});

describe('When scripts are off or late', () => {
  beforeEach(resetMailbox);
  beforeEach(() => {
    withholdScripts();
    cy.visit('/contact');
  });

  it('the form still checks, fails and sends, and puts nothing typed in the address', () => {
    const mistyped = { ...enquiry, Email: 'rana@', Message: '</textarea> is only text' };
    fillIn(mistyped);
    send();
    expectErrors({ Email: 'Please enter a valid email address' });
    expectAnswers(mistyped);

    breakProvider({ email: 2, kind: 'refuse' });
    fillIn({ Email: enquiry.Email });
    send();
    failureNotice();
    expectAnswers({ ...mistyped, Email: enquiry.Email });

    mendProvider();
    send();
    successNotice();
    cy.location('search').should('be.empty');
    cy.get('main').should('not.have.attr', 'data-scripts');
    expectOneOfEach(enquiry.Email);
    expectAccessible();
  });

  it('a link’s service is chosen, and a mistake far down the form is listed at the top', () => {
    cy.viewport(390, 844);
    cy.visit('/contact?service=other');
    expectAnswers({ 'Service Needed': 'Other' });
    fillIn({ ...enquiry, Message: 'Short' });
    send();
    cy.findByRole('alert')
      .findByRole('link', { name: 'Message must be at least 10 characters' })
      .should('have.attr', 'href', '#enquiry-message')
      .should(([link]) => expect(link!.getBoundingClientRect().bottom).to.be.within(64, 844));
    expectAccessible();
  });

  it('what was typed before they arrived is kept and sent', () => {
    fillIn(enquiry);
    expectScriptsNotRun();
    releaseScripts();
    arriveAt('/contact');
    expectAnswers(enquiry);
    send();
    successNotice();
    expectEmptyForm();
    expectOneOfEach(enquiry.Email).then(([notification]) => {
      for (const typed of Object.values(enquiry)) expect(wordsOf(notification)).to.include(typed);
    });
  });
});
