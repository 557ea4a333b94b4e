import { expectAccessible } from '../../support/axe';
import {
  arriveAt,
  follow,
  header,
  linkTo,
  mainNavigation,
  menu,
  menuButton,
  phone,
  realKeys,
  visit,
  visitMissing,
} from '../../support/site';

function expectHeaderAt(scroll: number, background: RegExp): void {
  cy.window().its('scrollY').should('equal', scroll);
  // Two frames, so that a header that was going to change has begun to.
  cy.window().then((win) => {
    return new Promise((next) => win.requestAnimationFrame(() => win.requestAnimationFrame(next)));
  });
  header().should(($header) => {
    expect($header[0]!.getAnimations(), 'transitions').to.have.length(0);
    expect($header.css('background-color')).to.match(background);
    expect($header[0]!.getBoundingClientRect()).to.include({ top: 0, height: 64 });
  });
}

function expectHighlighted(links: Record<string, string>): void {
  mainNavigation().should(($navigation) => {
    const marked = [...$navigation.find('[aria-current]')];
    const found = marked.map((link) => [link.getAttribute('href'), link.ariaCurrent]);
    expect(Object.fromEntries(found)).to.deep.equal(links);
  });
}

describe('The header', () => {
  const transparent = /^rgba\(0, 0, 0, 0\)$/;
  const solid = /^rgb\(/;

  it('is 64 px high, transparent to 50 px of scroll, and solid from 51 and after a reload', () => {
    // Cypress scales a larger window down, and Firefox then cannot scroll by exactly 51 px.
    cy.viewport(1100, 560);
    visit('/');
    expectHeaderAt(0, transparent);
    for (const [scroll, background] of [
      [51, solid],
      [50, transparent],
      [1500, solid],
    ] as const) {
      cy.scrollTo(0, scroll);
      expectHeaderAt(scroll, background);
    }
    cy.reload();
    arriveAt('/');
    expectHeaderAt(1500, solid);
  });

  it('highlights the part of the site that the visitor is in, by whole segment', () => {
    visit('/');
    expectHighlighted({});
    follow('/services', mainNavigation());
    expectHighlighted({ '/services': 'page' });
    follow('/services/red-team');
    expectHighlighted({ '/services': 'true', '/services/red-team': 'page' });
    linkTo('/about', mainNavigation()).then(($plain) => {
      const plain = $plain.css('border-bottom-color');
      linkTo('/services', mainNavigation()).should('not.have.css', 'border-bottom-color', plain);
    });
    follow('/contact', header());
    expectHighlighted({});
    visitMissing('/services-old');
    expectHighlighted({});
  });
});

describe('On a phone', phone, () => {
  beforeEach(() => visit('/'));

  function openMenu(): void {
    menuButton().should('have.attr', 'aria-expanded', 'false').click();
    menu().should('be.visible');
    menuButton().should('have.attr', 'aria-expanded', 'true');
  }

  function expectMenuClosed(): void {
    menu().should('not.exist');
    menuButton().should('have.attr', 'aria-expanded', 'false');
  }

  it('someone under attack reaches the hotline in one tap, wherever they have scrolled', () => {
    cy.scrollTo('center');
    header()
      .findByRole('link', { name: (_, link) => link.matches('[href^="tel:"]') })
      .should(([link]) => {
        expect(link!.getAttribute('href')).to.match(/^tel:\+\d{8,}$/);
        const { x, y, width, height } = link!.getBoundingClientRect();
        const tapped = link!.ownerDocument.elementFromPoint(x + width / 2, y + height / 2);
        expect(link!.contains(tapped), 'a tap lands on it').to.equal(true);
        expect(Math.min(width, height), 'its size').to.be.at.least(44);
      });
  });

  it('the menu closes on a link, even one to the same page, and on its button', () => {
    mainNavigation().should('not.exist');
    openMenu();
    expectAccessible();
    follow('/about', menu());
    expectMenuClosed();

    openMenu();
    linkTo('/about', menu()).should('have.attr', 'aria-current', 'page').click();
    expectMenuClosed();

    openMenu();
    menu().findByRole('button', { name: 'Close menu' }).click();
    expectMenuClosed();
  });

  it('the menu closes on the backdrop, but not on its own empty space', realKeys, () => {
    openMenu();
    menu().should(([panel]) => expect(panel!.getAnimations()).to.have.length(0));
    menu().realClick({ x: 8, y: 400, scrollBehavior: false });
    menu().should('be.visible');
    cy.get('body').realClick({ x: 10, y: 400, scrollBehavior: false });
    expectMenuClosed();
  });

  it('the menu holds the focus, and gives it back on Escape', realKeys, () => {
    menuButton().focus();
    cy.realPress('Enter');
    menu().findByRole('button', { name: 'Close menu' }).should('have.focus');
    cy.realPress(['Shift', 'Tab']);
    menu().findAllByRole('link').last().should('have.focus');
    cy.realPress('Tab');
    menu().findByRole('button', { name: 'Close menu' }).should('have.focus');
    cy.realPress('Escape');
    expectMenuClosed();
    menuButton().should('have.focus');
  });
});
