import { visit, type Found } from './site';

export const route = '/breach-deadlines';

export const form = (): Found => cy.findByRole('form', { name: 'Work out your deadlines' });
export const awareField = (): Found => cy.findByLabelText('When you became aware');
export const zoneField = (): Found => cy.findByLabelText('Time zone');
export const showButton = (): Found => form().findByRole('button', { name: 'Show My Deadlines' });
export const results = (): Found => cy.findByRole('region', { name: 'Your deadlines' });

/** Opens the page with the browser's clock stopped at `now`, until `cy.tick` moves it. */
export function visitAt(now: string): void {
  cy.clock(Date.parse(now), ['Date', 'setInterval', 'clearInterval']);
  visit(route);
}

export function openGroups(): void {
  form().then(($form) => {
    for (const summary of $form.find('details:not([open]) > summary')) cy.wrap(summary).click();
  });
}

export function ask(regime: string, aware: string, zone: string): void {
  zoneField().select(zone);
  awareField().type(aware);
  openGroups();
  form()
    .findByRole('checkbox', { name: new RegExp(`^${regime}`) })
    .check();
  showButton().click();
}

/** The entry for one report in the list of who must be told. */
export const duty = (name: string): Found =>
  cy.findByRole('heading', { level: 4, name: new RegExp(name) }).closest<HTMLElement>('li');

export function markSent(name: string, time: string): void {
  duty(name).findByText('Already sent?').click();
  duty(name)
    .findByLabelText(/actually sent/)
    .type(time);
}
