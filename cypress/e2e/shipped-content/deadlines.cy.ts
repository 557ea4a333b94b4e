import { ask, duty, markSent, results, visitAt, zoneField } from '../../support/deadlines';
import { linkTo, onRealSite } from '../../support/site';

/** The deadline comes straight after the report's name, so a date elsewhere cannot pass for it. */
function expectDue(name: string, date: string, time?: string): void {
  const due = time ? `^\\w+,? ${date} 2027\\D+${time}` : `^End of \\w+,? ${date} 2027$`;
  duty(name).find('p').first().invoke('text').should('match', new RegExp(due));
}

describe('The shipped deadline rules', onRealSite, () => {
  beforeEach(() => visitAt('2027-12-01T12:00Z'));

  it('lead on to the first hour and to the forensics service, and are not legal advice', () => {
    linkTo('/emergency').should('be.visible');
    linkTo('/services/digital-forensics').should('be.visible');
    ask('UK GDPR', '2027-03-26T10:00', 'Europe/London');
    results().should('contain', 'not legal advice');
  });

  it('UK GDPR runs for 72 elapsed hours as the clocks go forward', () => {
    ask('UK GDPR', '2027-03-26T10:00', 'Europe/London');
    expectDue('Report to', '29 March', '11:00');
    duty('people affected').should('contain', 'Without undue delay');

    cy.findByRole('group', { name: 'Your role under UK GDPR' })
      .findByLabelText('Processor')
      .check();
    duty('the controller').should('contain', 'Without undue delay');
    results().findAllByRole('heading', { level: 4 }).should('have.length', 1);
  });

  it('NIS2 counts its final report from the notification, and hurries trust services', () => {
    ask('NIS2', '2027-01-29T09:00', 'Europe/Paris');
    expectDue('Early warning', '30 January', '09:00');
    expectDue('Incident notification', '1 February', '09:00');
    expectDue('Final report', '1 March');
    duty('Final report').should('contain', 'assumes');

    markSent('Incident notification', '2027-01-31T12:00');
    expectDue('Final report', '28 February');
    duty('Final report').should('not.contain', 'assumes');

    cy.findByLabelText('A trust service is affected').check();
    expectDue('Incident notification', '30 January', '09:00');
  });

  it('DORA counts from the classing and then from each report', () => {
    const classAt = (time: string) => cy.findByLabelText(/classed it as major/).type(time);
    ask('DORA', '2027-01-11T09:00', 'Europe/Paris');
    classAt('2027-01-12T07:00');
    expectDue('Initial', '12 January', '09:00');

    classAt('2027-01-12T15:00');
    markSent('Initial', '2027-01-12T18:00');
    expectDue('Initial', '12 January', '19:00');
    expectDue('Intermediate', '15 January', '18:00');
    expectDue('Final', '15 February');
    results().should('contain', 'noon on the next working day');
  });

  it('the SEC counts in Eastern time, to its cut-off, wherever the time is entered', () => {
    ask('SEC', '2027-03-01T09:00', 'Europe/London');
    cy.findByLabelText(/decided that it is material/).type('2027-03-02T00:30');
    expectDue('Item 1.05', '5 March', '17:30, Eastern Time');
    duty('Item 1.05').should('contain', '22:30 GMT');
    zoneField().select('America/New_York');
    expectDue('Item 1.05', '5 March', '17:30');
  });

  it('NIS2 counts its month where the authority is', () => {
    const final = () => duty('Final report').find('p').first();
    ask('NIS2', '2027-01-29T09:00', 'Europe/London');
    markSent('Incident notification', '2027-01-31T23:30');
    final().should('contain', '1 March 2027, Central European Time');
    cy.findByLabelText(/^Count its days/).select('Europe/Dublin');
    expectDue('Final report', '28 February');
  });

  it('HIPAA depends on how many people are affected', () => {
    ask('HIPAA', '2026-12-25T10:00', 'America/New_York');
    cy.findByLabelText(/^Fewer than 500/).check();
    expectDue('individuals', '23 February');
    expectDue('HHS', '1 March');

    cy.findByLabelText(/^500 or more/).check();
    expectDue('HHS', '23 February');
    results().should('not.contain', 'media');

    cy.findByLabelText(/^More than 500/).check();
    expectDue('media', '23 February');
  });
});
