import { answer, closeToasts, expectRefusal, notice, page } from './safeguards';
import { at, choose, goTo, notesOf } from './steps';

const standIn = Cypress.env('hosted') as string;

const addressOf = (slug: string, branch: string): string =>
  `${standIn}/files/services/${slug}.md?branch=${branch}`;

const draftOf = (slug: string): string => `cms/services/${slug}`;

const onGitHub = (slug: string, branch = 'main'): Cypress.Chainable<string> =>
  cy.request<string>(addressOf(slug, branch)).its('body');

function colleagueCommits(slug: string, text: string, branch = 'main'): void {
  cy.request('PUT', addressOf(slug, branch), text);
}

function open(slug: string): void {
  colleagueCommits(slug, page('Gate', 'Old words.'));
  goTo(`services/entries/${slug}`);
}

const pressSave = (): Cypress.Chainable => cy.contains('button', /^Save$/).click();

function save(): void {
  pressSave();
  cy.contains('Changes saved');
  closeToasts();
}

function markReady(): void {
  choose('Status', 'Ready');
  cy.contains('[role=button]', 'Status: Ready');
  closeToasts();
}

function publishDraft(): void {
  markReady();
  choose('Publish', 'Publish now');
  cy.contains('[role=button]', 'Published');
}

before(() => cy.visit(`${standIn}/admin`).contains('h1', 'Main pages'));
beforeEach(expectRefusal);
afterEach(closeToasts);

it('refuses a save over a colleague’s change, even after a reload, and then keeps both', () => {
  open('at-save');
  at('title').type(' review');
  const theirs = page('Gate', 'A colleague’s words.');
  colleagueCommits('at-save', theirs);
  pressSave();
  answer('Someone else has changed this page', 'Not now');
  at('title').should('have.value', 'Gate review');

  cy.reload();
  answer('You have unsaved changes', 'Restore my changes');
  pressSave();
  answer('Someone else has changed this page', 'Bring in their changes');
  onGitHub('at-save').should('equal', theirs);
  at('body').should('contain.value', 'A colleague’s words.');
  closeToasts();
  save();
  publishDraft();
  onGitHub('at-save').should('equal', page('Gate review', 'A colleague’s words.'));
});

it('refuses to publish a draft over a colleague’s change, and then keeps both', () => {
  open('at-publish');
  at('title').type(' review');
  save();
  markReady();
  const theirs = page('Gate', 'A colleague’s words.');
  colleagueCommits('at-publish', theirs);
  choose('Publish', 'Publish now');
  answer('Someone else has changed this page', 'Bring in their changes');
  onGitHub('at-publish').should('equal', theirs);
  onGitHub('at-publish', draftOf('at-publish')).should('include', 'Gate review');

  closeToasts();
  save();
  publishDraft();
  onGitHub('at-publish').should('equal', page('Gate review', 'A colleague’s words.'));
});

it('shows both versions when a colleague changes the same field of the same draft', () => {
  open('shared');
  at('title').type(' review');
  save();
  colleagueCommits('shared', page('Gate audit', 'Old words.'), draftOf('shared'));
  at('title').type('s');
  pressSave();
  answer('Someone else has changed this page', 'Bring in their changes');
  at('title').should('have.value', 'Gate reviews');
  notice('You both changed the same part').should('contain', 'Gate audit');
  answer('You both changed the same part', 'Close');
  closeToasts();
  save();
  onGitHub('shared', draftOf('shared')).should('include', 'Gate reviews');
});

it('offers a preview only once the host has made one, and at the page', () => {
  cy.contains(/(Check for|View) Preview/).should('not.exist');
  cy.request('PUT', `${standIn}/previews?branch=${draftOf('shared')}`, 'https://preview.test');
  cy.reload();
  cy.contains('a', 'View Preview').should(
    'have.attr',
    'href',
    'https://preview.test/services/shared',
  );
});

it('marks a link to a page that a colleague has withdrawn meanwhile', () => {
  colleagueCommits('withdrawn', page('Withdrawn'));
  open('linking');
  at('body').type('[See](/services/withdrawn)');
  cy.request('DELETE', addressOf('withdrawn', 'main'));
  pressSave();
  cy.contains('[role=alert]', '/services/withdrawn');
  closeToasts();
  at('title').type('s');
  notesOf('body').should('contain', '/services/withdrawn');
  at('body').type('{selectAll}No link.');
  cy.get('.mistake').should('not.exist');
  save();
});

it('renames a page and its translation', () => {
  goTo('services/entries/red-team');
  cy.contains('button', 'Change the address').click();
  notice('Change the address').find('input').type('{selectAll}siege{enter}');
  answer('This page is now at /services/siege', 'Close');
  cy.contains('/services/siege');
  onGitHub('siege').should('include', 'oldAddresses:\n  - /services/red-team\n');
  cy.request(`${standIn}/files/ar/services/siege.md`).its('body').should('include', 'الأحمر');
  cy.request({ url: addressOf('red-team', 'main'), failOnStatusCode: false })
    .its('status')
    .should('equal', 404);
});

it('lists for translation a page that the public script does not name', () => {
  colleagueCommits('unannounced-gate', page('Unannounced'));
  cy.reload();
  cy.window()
    .its('localStorage')
    .invoke('getItem', 'site.translatable')
    .should('include', 'unannounced-gate');
  cy.reload();
  goTo('arabic/entries/ar-services-unannounced-gate');
  cy.contains('.sentence > label', 'Unannounced');
});
