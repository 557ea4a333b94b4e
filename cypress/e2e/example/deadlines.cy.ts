import { fromFragment, toFragment } from '../../../src/features/deadlines/link';
import { newRecord, withValue, type IncidentRecord } from '../../../src/features/deadlines/record';
import { IncidentStore } from '../../../src/features/deadlines/store';
import { classed, notified } from '../../../src/features/deadlines/testing/first-release';
import { expectAccessible } from '../../support/axe';
import {
  ask,
  awareField,
  duty,
  form,
  markSent,
  openGroups,
  results,
  route,
  showButton,
  visitAt,
  zoneField,
} from '../../support/deadlines';
import { releaseScripts, switchOffScripts, withholdScripts } from '../../support/scripts';
import { arriveAt, linkTo, main, realKeys, tabTo, visit } from '../../support/site';

// No figure from the law is expected here, so correcting a rule breaks none of these.
const regimes = () => form().findAllByRole('checkbox');
const heading = () => cy.findByText('Your deadlines');
const classedField = () => form().findByLabelText(/classed it as major/);
const conflicts = () => cy.findByRole('region', { name: 'Which is right?' });
const tabList = () => cy.findByRole('group', { name: 'Incidents in this browser' });
const tabs = () => tabList().findAllByRole('button');
const tab = (name: RegExp) => tabList().findByRole('button', { name });
const inRiyadh = (time: string) => ({ text: `2027-01-11T${time}`, zone: 'Asia/Riyadh' });
const calculator = '/static/scripts/calculator-*.js*';
const narrow = { viewportWidth: 320, viewportHeight: 640 };

function askAll(aware: string): void {
  zoneField().select('Europe/London');
  awareField().type(aware);
  openGroups();
  regimes().check();
  showButton().click();
}

function copyLink(): Cypress.Chainable<string> {
  cy.window().then(({ navigator }) =>
    cy.stub(navigator.clipboard, 'writeText').as('copy').resolves(),
  );
  cy.findByRole('button', { name: 'Copy Link' }).click();
  results().should('contain', 'Link copied');
  return cy.get('@copy').its('firstCall.args.0') as Cypress.Chainable<string>;
}

/** The status of each event in a new calendar file, by its id. */
function downloadEvents(): Cypress.Chainable<Record<string, string>> {
  const path = `${Cypress.config('downloadsFolder')}/breach-deadlines.ics`;
  // Firefox would save a second file under another name.
  cy.task('removeFile', path);
  cy.findByText('Download Calendar File').click();
  return cy
    .readFile<string>(path)
    .should('contain', 'END:VCALENDAR')
    .then((text) => {
      const events = text.replaceAll('\r\n ', '').matchAll(/^UID:(\S+).*?^STATUS:(\w+)/gms);
      return Object.fromEntries([...events].map(([, id = '', status = '']) => [id, status]));
    });
}

function expectRefused(message: RegExp): void {
  awareField().should('have.attr', 'aria-invalid', 'true');
  awareField()
    .invoke('attr', 'aria-describedby')
    .then((id) => cy.get(`#${id}`).invoke('text').should('match', message));
  heading().should('not.exist');
}

function expectNoOverflow(): void {
  cy.document().should(({ documentElement: { scrollWidth, clientWidth } }) => {
    expect(scrollWidth).to.be.at.most(clientWidth);
  });
}

const setBrowserZone = (timezoneId: string) =>
  cy.then(() =>
    Cypress.automation('remote:debugger:protocol', {
      command: 'Emulation.setTimezoneOverride',
      params: { timezoneId },
    }),
  );

describe('Breach deadlines', () => {
  // A cached calculator could not be made to fail.
  beforeEach(() => {
    cy.intercept(calculator, (request) => {
      request.on('before:response', ({ headers }) => void (headers['cache-control'] = 'no-store'));
    });
  });

  it('someone on a phone sees the time run down, and takes a calendar file', narrow, () => {
    visitAt('2027-03-26T10:29:20Z');
    askAll('2027-03-26T10:00');
    heading().should('have.focus');
    cy.findByRole('timer')
      .invoke('text')
      .should('match', /30\sminutes left/);
    results().should('contain', 'not legal advice').and('not.contain', 'Passed');
    cy.tick(60_000);
    cy.findByRole('timer')
      .invoke('text')
      .should('match', /29\sminutes left/);

    cy.findByText('Download Calendar File').click();
    cy.readFile(`${Cypress.config('downloadsFolder')}/breach-deadlines.ics`).should(
      'match',
      /^BEGIN:VCALENDAR\r\n.*DTSTAMP:20270326T103020Z\r\nDTSTART:2027.*END:VCALENDAR\r\n$/s,
    );

    cy.clock().invoke('setSystemTime', Date.parse('2027-04-05T10:00Z'));
    cy.tick(1000);
    results().should('contain', 'Deadline passed');

    cy.findAllByText('Already sent?').first().click();
    results().find('details[open] input').type('2027-03-26T09:00');
    cy.focused().should('have.attr', 'aria-invalid', 'true');
    cy.location('search').should('equal', '');
    expectNoOverflow();
    expectAccessible();
  });

  it('explains each start that it cannot count from', () => {
    visitAt('2027-11-01T12:00Z');
    showButton().click();
    expectRefused(/full date and time/);
    awareField().should('have.focus');
    main()
      .findByText(/at least one regime/)
      .should('be.visible');

    zoneField().select('Europe/London');
    regimes().first().check();
    awareField().type('2027-11-01T12:01');
    expectRefused(/in the future/);
    awareField().type('0027-11-01T12:00');
    expectRefused(/Check the year/);
    awareField().type('2027-03-28T01:30');
    expectRefused(/did not exist/);
    expectAccessible();
  });

  it('asks which is meant of a time that occurred twice', () => {
    visitAt('2027-11-01T12:00Z');
    askAll('2027-10-31T01:30');
    cy.findByLabelText(/^The first,/)
      .should('be.checked')
      .and('have.focus');
    results().should('contain', '01:30 BST');
    cy.findByLabelText(/^The second/).check();
    results().should('contain', '01:30 GMT').and('not.contain', '01:30 BST');
  });

  describe('in a browser set to Tokyo', realKeys, () => {
    before(() => setBrowserZone('Asia/Tokyo'));
    after(() => setBrowserZone(''));

    it('starts in that zone, works by keyboard, and shows the zone chosen', () => {
      visitAt('2027-07-01T10:00Z');
      form().findByRole('button', { name: 'Now' }).focus();
      cy.realPress('Enter');
      awareField().should('have.value', '2027-07-01T19:00');
      zoneField().find(':selected').should('have.text', 'Tokyo (Asia)');
      tabTo(regimes().first());
      cy.realPress('Space');
      cy.realPress('Enter');
      heading().should('have.focus');
      results().should('contain', '19:00 GMT+9');

      zoneField().select('Europe/London');
      awareField().should('have.value', '2027-07-01T11:00');
      results().should('contain', '11:00 BST').and('not.contain', 'GMT+9');

      awareField().type('2027-07-01T10:30');
      zoneField().select('America/New_York');
      awareField().should('have.value', '2027-07-01T05:30');

      // A time that was refused names no moment yet, so it keeps its digits.
      awareField().type('2027-07-01T13:00');
      expectRefused(/in the future/);
      zoneField().select('Asia/Dubai');
      awareField().should('have.value', '2027-07-01T13:00');
      results().should('contain', 'Dubai');
    });
  });

  it('asks for a time beside its regime, and calls nothing passed until it has it', () => {
    visitAt('2027-01-11T12:30Z');
    form()
      .findByRole('checkbox', { name: /^UK GDPR/ })
      .should('be.visible');
    form().find('details[open]').should('have.length', 1);
    ask('DORA', '2027-01-11T08:00', 'Europe/London');
    results()
      .invoke('text')
      .should('not.match', /passed/i);
    cy.findByRole('timer').should('not.exist');
    duty('Initial')
      .invoke('text')
      .should(
        'match',
        /24 hours from becoming aware ends on \w+,? 12 January 2027\D+08:00.*19.hours 29/,
      );
    results().findAllByRole('button', { name: 'Enter the time' }).first().click();
    form()
      .findByLabelText(/classed it as major/)
      .should('have.focus')
      .type('2027-01-11T10:00');
    cy.findByRole('timer')
      .invoke('text')
      .should('match', /^1.hour 29.minutes left/);
    duty('Initial').find('dl').should('contain', '10:00 GMT');

    markSent('Initial', '2027-01-11T11:00');
    duty('Intermediate').should('contain', '14 January 2027').and('not.contain', 'assumes');
    awareField().clear();
    awareField().type('2027-01-11T11:30');
    results().should('contain', 'Check these times');
    duty('Initial')
      .findByText(/before this clock started/, { ignore: '[aria-live]' })
      .should('be.visible');
    expectAccessible();
  });

  describe('an incident', () => {
    function expectIncident(): void {
      awareField().should('have.value', '2027-01-11T08:00');
      zoneField().should('have.value', 'Asia/Riyadh');
      classedField().should('have.value', '2027-01-11T09:00');
      duty('Initial').should('contain', 'Sent').and('contain', '10:00 GMT+3');
    }

    beforeEach(() => {
      visitAt('2027-01-11T12:30Z');
      ask('DORA', '2027-01-11T08:00', 'Asia/Riyadh');
      cy.findByLabelText(/classed it as major/).type('2027-01-11T09:00');
      markSent('Initial', '2027-01-11T10:00');
    });

    it('lasts through a reload, Back and a new visit, until it is forgotten', () => {
      cy.reload();
      expectIncident();
      heading().should('have.focus');
      visit('/about');
      cy.go('back');
      expectIncident();
      visit('/about');
      visit(route);
      expectIncident();

      cy.findByRole('button', { name: 'Forget This Incident' }).click();
      awareField().should('have.value', '').and('have.focus');
      heading().should('not.exist');
      cy.location('hash').should('equal', '');
      // An earlier entry in the tab's history still has it in its address.
      cy.go(-2);
      arriveAt(route);
      cy.location('hash').should('equal', '');
      awareField().should('have.value', '');
    });

    it('opens for a colleague from its link, and says when the link is damaged', () => {
      copyLink().then((link) => {
        expect(new URL(link).search).to.equal('');
        visit('/about');
        cy.clearAllLocalStorage();
        cy.visit(link.slice(0, -3));
        main().findByRole('alert').should('contain', 'damaged');
        heading().should('not.exist');

        cy.visit(`${link}.`);
        expectIncident();
        main().findByRole('alert').should('be.empty');
      });
    });

    it('keeps its moments in another zone', () => {
      zoneField().select('Europe/London');
      form().should('contain', 'the same moments');
      awareField().should('have.value', '2027-01-11T05:00');
      classedField().should('have.value', '2027-01-11T06:00');
      duty('Initial').find('p').first().should('contain', '10:00 GMT');
      duty('Initial').find('input').should('have.value', '2027-01-11T07:00');
      zoneField().select('Asia/Riyadh');
      expectIncident();
    });

    it('loses no report to a link that was copied earlier', () => {
      copyLink().then((link) => {
        markSent('Intermediate', '2027-01-11T12:00');
        visit('/about');
        cy.visit(link);
      });
      expectIncident();
      duty('Intermediate').should('contain', 'Sent');
      conflicts().should('not.exist');
    });

    it('takes in a colleague’s report, and asks about a time that differs', narrow, () => {
      markSent('Intermediate', '2027-01-11T12:00');
      cy.location('hash').then((fragment) => {
        let theirs = fromFragment(fragment) as IncidentRecord;
        theirs = withValue(theirs, 'time:dora/final', inRiyadh('14:00'));
        theirs = withValue(theirs, 'time:dora/initial', inRiyadh('10:30'));
        regimes().first().check();
        cy.visit(route + toFragment(theirs));
      });
      cy.focused().should('have.text', 'Which is right?');
      expectIncident();
      regimes().first().should('be.checked');
      duty('Final').should('contain', 'Sent');
      expectNoOverflow();
      expectAccessible();

      cy.reload();
      conflicts().findAllByRole('button').should('have.length', 2).contains('10:30').click();
      conflicts().should('not.exist');
      heading().should('have.focus');
      duty('Initial').find('input').should('have.value', '2027-01-11T10:30');
    });

    it('shows at once what another tab records, and stays when that tab forgets another', () => {
      // The test's own frame shares the page's storage, as a second tab does.
      cy.then(() => {
        const tab = new IncidentStore(() => localStorage);
        tab.sync();
        const shared = tab.get(tab.last) as IncidentRecord;
        tab.save(withValue(shared, 'time:dora/intermediate', inRiyadh('12:00')));
        const other = newRecord('UTC');
        tab.save(other);
        tab.forget(other.id);
      });
      duty('Intermediate').should('contain', 'Sent');
      markSent('Final', '2027-01-11T14:00');
      cy.reload();
      expectIncident();
      duty('Intermediate').should('contain', 'Sent');
      duty('Final').should('contain', 'Sent');
    });

    it('stays beside a new one, a linked one and a damaged link, and can be brought back', () => {
      form().findByLabelText(/^Name/).type('Payroll');
      tab(/New incident/).click();
      awareField().should('have.value', '').and('have.focus');
      ask('UK GDPR', '2027-01-10T08:00', 'Europe/London');
      cy.visit(route + classed);
      tabs().should('have.length', 4);
      cy.visit(route + classed.slice(0, -9));
      main().findByRole('alert').should('contain', 'damaged');
      regimes().first().check();
      tabs().should('have.length', 5);

      tab(/^Payroll/).click();
      expectIncident();
      regimes().first().should('not.be.checked');
      cy.findByRole('button', { name: 'Forget This Incident' }).click();
      tabs().should('have.length', 4);
      cy.findByRole('button', { name: 'Undo' }).click();
      expectIncident();
      tab(/10 Jan/).click();
      results().should('contain', 'Report to the regulator').and('not.contain', 'Initial');
    });

    it('updates and cancels its calendar events, and leaves them when another is typed over it', () => {
      const answer = (name: string) => form().findByRole('button', { name }).click();
      downloadEvents().then((first) => {
        awareField().type('2027-01-11T07:30');
        results().should('not.contain', 'Download');
        answer('Correct the Time');
        tabs().should('have.length', 2);
        duty('Initial').should('contain', 'Sent');
        downloadEvents().should('deep.equal', first);

        regimes().first().check();
        regimes().last().uncheck();
        downloadEvents().then((second) => {
          for (const id of Object.keys(first)) expect(second[id]).to.equal('CANCELLED');

          awareField().type('2027-01-11T15:00');
          answer('Keep Both Incidents');
          downloadEvents().then((third) => {
            expect(Object.values(third)).to.deep.equal(['CONFIRMED', 'CONFIRMED']);
            expect(third).not.to.have.any.keys(Object.keys(second));
          });
        });
      });
      tab(/07:30/).click();
      regimes().last().check();
      duty('Initial').should('contain', 'Sent');
    });
  });

  it('opens the incident that the first release kept, and loses nothing to its older link', () => {
    cy.then(() => localStorage.setItem('incident', notified));
    visitAt('2027-01-11T12:30Z');
    duty('Initial').should('contain', 'Sent').and('contain', '10:00 GMT+3');
    visit('/about');
    cy.visit(route + classed);
    cy.findByLabelText('Processor').should('be.checked');
    classedField().should('have.value', '2027-01-11T09:00');
    duty('Initial').should('contain', 'Sent');
    tabs().should('have.length', 2);
  });

  it('keeps what was entered before the scripts arrived, and out of the address', () => {
    const yesterday = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);
    withholdScripts();
    cy.visit(route);
    awareField().type(`${yesterday}T00:00`);
    regimes().first().check();
    showButton().click();
    releaseScripts();
    arriveAt(route);
    cy.location('search').should('equal', '');
    showButton().click();
    heading().should('have.focus');
  });

  it('says so when the calculator cannot load, and tries again', () => {
    let offline = true;
    cy.intercept(calculator, (request) => (offline ? request.reply(503, '') : undefined));
    visit(route);
    form().findByRole('button', { name: 'Now' }).click();
    regimes().first().check();
    showButton().click();
    form().findByRole('status').should('contain', 'could not be loaded');
    cy.then(() => (offline = false));
    showButton().click();
    heading().should('have.focus');
  });

  it('without scripts, shows the rules as a table and no controls', narrow, () => {
    switchOffScripts();
    cy.visit(route);
    main().findByRole('table').findAllByRole('rowheader').should('have.length.above', 1);
    main().findByRole('button').should('not.exist');
    main().should('contain', 'not legal advice');
    linkTo('/emergency').should('be.visible');
    linkTo('/services/digital-forensics').should('be.visible');
    expectNoOverflow();
  });
});
