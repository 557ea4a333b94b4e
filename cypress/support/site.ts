export type Found = Cypress.Chainable<JQuery<HTMLElement>>;

export const phone = { viewportWidth: 390, viewportHeight: 844 };

/** cypress-real-events presses keys through a protocol that Firefox does not speak. */
export const realKeys = { browser: '!firefox' };

/** For tests of content/. Other tests get the example site, or the direct-mode build. */
export const onRealSite = { baseUrl: Cypress.env('siteUrl') as string };

/** Waits until the page at `route` is showing and its scripts have taken over. */
export function arriveAt(route: string): void {
  cy.location('pathname').should('equal', encodeURI(route));
  cy.get('body').should('have.attr', 'data-ready', route);
}

/** Points at the page's form, if it has one, and waits until React has taken it over. */
export function startReact(): void {
  cy.get('main').then((page) => {
    if (!page.attr('data-scripts')) return;
    page.find('form')[0]?.dispatchEvent(new Event('pointerover'));
    cy.get('main').should('have.attr', 'data-hydrated');
  });
}

/** Until the first key or scroll, bands out of sight are not laid out, and would hide their faults. */
export function layOutWholePage(): void {
  cy.window().then((win) => void win.dispatchEvent(new win.Event('keydown')));
  cy.get('html').should('not.have.attr', 'data-opening');
}

export function expectScriptsNotRun(): void {
  cy.get('body').should('not.have.attr', 'data-ready');
}

export function visit(route: string): void {
  cy.visit(encodeURI(route));
  arriveAt(route);
}

export function visitMissing(path: string, options?: Partial<Cypress.VisitOptions>): void {
  cy.visit(path, { failOnStatusCode: false, ...options });
  cy.get('body').should('have.attr', 'data-ready');
}

// Testing Library takes the <header> of each section for a banner too.
export const header = (): Found => cy.findAllByRole('banner').first();
export const mainNavigation = (): Found => header().findByRole('navigation', { name: 'Main' });
export const menuButton = (): Found => header().findByRole('button', { name: 'Menu' });
export const menu = (): Found => cy.findByRole('dialog', { name: 'Menu' });
export const main = (): Found => cy.findByRole('main');
export const footer = (): Found => cy.findByRole('contentinfo');

/** By destination, because the words of a link in the copy are a writer's to change. */
export function linkTo(route: string, within: Found = main()): Found {
  return within.findAllByRole('link').filter(`[href="${route}"],[href^="${route}?"]`).first();
}

export function follow(route: string, within?: Found): void {
  linkTo(route, within).click();
  arriveAt(route);
}

export const parseHtml = (html: string): Document =>
  new DOMParser().parseFromString(html, 'text/html');

/** The page as the server sends it. Much quicker than a visit. */
export function fetchPage(route: string): Cypress.Chainable<Document> {
  return cy.request({ url: encodeURI(route), followRedirect: false }).then(({ status, body }) => {
    expect(status, route).to.equal(200);
    return parseHtml(body);
  });
}

/** Presses Tab until the focus reaches `target`, which must be within `limit` presses. */
export function tabTo(target: Found, limit = 15): void {
  target.then(([element]) => {
    const press = (left: number): void => {
      if (element?.matches(':focus')) return;
      expect(left, 'presses of Tab left').to.be.above(0);
      cy.realPress('Tab').then(() => press(left - 1));
    };
    press(limit);
  });
}
