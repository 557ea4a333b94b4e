import { enquiry, fillIn } from '../../support/form';
import { fillIn as fillInArabic, visitor } from '../../support/arabic-form';
import { expectOneOfEach, resetMailbox, wordsOf } from '../../support/mailbox';
import { emulatePrint, needsPrintMedia } from '../../support/print';
import { answer, brief, goals } from '../../support/scope';
import {
  arriveAt,
  fetchPage,
  follow,
  header,
  linkTo,
  main,
  onRealSite,
  visit,
  type Found,
} from '../../support/site';
import { expectToHold } from './expect-page';

// By key, which is the same in every language.
const choice = (key: string): Found => cy.get(`#answer-${key}`);
const count = (key: string): Found => cy.get(`#count-${key}`);
const sheet = (): Found => cy.get('#brief');

const rough = { web: '~200', api: '50+', hosts: '10-20' };

function giveRoughNumbers(): void {
  choice('flaws').check();
  for (const [key, typed] of Object.entries(rough)) {
    choice(key).check();
    count(key).type(typed);
  }
}

function expectRoughNumbers(): void {
  choice('flaws').should('be.checked');
  for (const [key, typed] of Object.entries(rough)) {
    choice(key).should('be.checked');
    count(key).should('have.value', typed).and('have.attr', 'aria-invalid', 'false');
    sheet().should('contain.text', typed);
  }
}

/** Ticks every box, gives the longest numbers, and finds the goal and date that say the most. */
function chooseLongestBrief(): void {
  cy.get('main [type=checkbox]').check();
  cy.get('main [id^=count-]').each(
    (field) => void cy.wrap(field).type('from 1,000 to 20,000'.repeat(5), { delay: 0 }),
  );
  let longest = { length: 0, keys: [''] };
  for (const goal of ['flaws', 'detection', 'deception', 'audit', 'incident', 'unsure']) {
    choice(goal).check();
    for (const date of ['month', 'quarter', 'year', 'open']) {
      choice(date).check();
      sheet().then((shown) => {
        const { length } = shown.text();
        if (length > longest.length) longest = { length, keys: [goal, date] };
      });
    }
  }
  cy.then(() => longest.keys.forEach((key) => choice(key).check()));
}

const editions = [
  { language: 'English', base: '', sender: enquiry.Email, fill: () => fillIn(enquiry) },
  { language: 'Arabic', base: '/ar', sender: visitor, fill: fillInArabic },
];

describe('The shipped scoping questions', onRealSite, () => {
  it('lead each goal to its service, and an attack to the hotline', () => {
    fetchPage('/scope').then((page) =>
      expectToHold(page.querySelector('main')!, Object.values(goals)),
    );
    visit('/scope');
    for (const [goal, route] of Object.entries(goals)) {
      answer(goal).check();
      brief().find('h3 a').should('have.attr', 'href', route);
    }
    answer('We are under attack now').check();
    linkTo('/emergency', main().findByRole('form')).should('be.visible');
  });

  it('keep rough numbers through Back, a reload and another language, in that tab only', () => {
    visit('/scope');
    giveRoughNumbers();
    follow('/services', header());
    cy.go('back');
    arriveAt('/scope');
    expectRoughNumbers();
    cy.reload();
    arriveAt('/scope');
    expectRoughNumbers();

    follow('/ar/scope', header());
    expectRoughNumbers();
    choice('hipaa').check();
    cy.go('back');
    arriveAt('/scope');
    choice('hipaa').should('be.checked');

    // Another tab shares everything with this one but its session storage.
    cy.window().then(({ sessionStorage }) => sessionStorage.clear());
    visit('/scope');
    cy.get('main input:checked').should('not.exist');
  });

  describe('on paper', needsPrintMedia, () => {
    emulatePrint();

    it('the brief stands alone, and spells out its link', () => {
      cy.visit('/scope', {
        onBeforeLoad: (win) => win.sessionStorage.setItem('scope', '{"incident":"","hipaa":""}'),
      });
      arriveAt('/scope');
      sheet().contains('/breach-deadlines').should('be.visible');
      cy.get('header:visible, footer:visible, form:visible').should('not.exist');
    });
  });

  for (const { language, base, sender, fill } of editions) {
    it(`tell of the duty to report a past incident under each regime, in ${language}`, () => {
      const deadlines = `${base}/breach-deadlines`;
      const duty = base ? 'قد يلزمك الإبلاغ' : 'A duty to report';
      visit(`${base}/scope`);
      for (const key of ['incident', 'iso', 'soc2']) choice(key).check();
      sheet().should('contain.text', 'SOC 2').and('not.contain.text', duty);
      for (const key of ['pci', 'gdpr', 'nis2', 'dora', 'ecc', 'sama', 'pdpl', 'hipaa']) {
        choice(key).check();
        cy.get(`#answer-${key}-label`).then((regime) => {
          sheet().contains('p', duty).should('contain.text', regime.text());
        });
        sheet().find(`a[href="${deadlines}"]`).should('be.visible');
        choice(key).uncheck();
      }
      choice('hipaa').check();
      follow(deadlines, sheet());
    });

    it(`send the longest brief to the firm whole, in ${language}`, () => {
      resetMailbox();
      visit(`${base}/contact`);
      fill();
      cy.get('main textarea').clear();
      visit(`${base}/scope`);
      chooseLongestBrief();
      sheet().then((shown) => {
        const lines = [...shown.find('h3,dd p')].map(({ textContent }) => textContent);
        expect(lines).to.have.length.above(25);
        sheet().next().find('button').first().click();
        arriveAt(`${base}/contact`);
        cy.get<HTMLTextAreaElement>('main textarea')
          .should(([box]) => lines.forEach((line) => expect(box!.value).to.include(line)))
          .then(([box]) => {
            const message = box!.value;
            main().findByRole('form').findByRole('button').click();
            cy.get('main textarea').should('have.value', '');
            expectOneOfEach(sender).then(([notification]) => {
              expect(notification.text).to.include(`\n${message}\n`);
              expect(wordsOf(notification)).to.include(message.replace(/\s+/g, ' '));
            });
          });
      });
    });
  }
});
