import { expectAccessible } from '../../support/axe';
import { switchOffScripts } from '../../support/scripts';
import {
  arriveAt,
  expectScriptsNotRun,
  follow,
  header,
  linkTo,
  mainNavigation,
  menu,
  menuButton,
  phone,
  realKeys,
  visit,
  type Found,
} from '../../support/site';

const [parent, child] = ['/services/penetration-testing', '/services/cloud'];
const opener = (): Found => mainNavigation().findByRole('button', { name: 'More under Services' });
const dropdown = (): Found => header().find('nav [popover]');

describe('A header link’s menu', () => {
  it('is worked by keyboard, and gives the focus back on Escape', realKeys, () => {
    visit('/');
    linkTo('/services', mainNavigation()).focus();
    cy.realPress('Tab');
    opener().should('have.focus');
    dropdown().should('not.be.visible');
    cy.realPress('Space');
    cy.realPress('Tab');
    linkTo(parent, dropdown()).should('have.focus');
    expectAccessible();
    cy.realPress('Escape');
    dropdown().should('not.be.visible');
    opener().should('have.focus');

    for (const key of ['Enter', 'Tab', 'Tab', 'Enter'] as const) cy.realPress(key);
    arriveAt('/services/web-applications');
  });

  it('closes when Tab leaves it', realKeys, () => {
    visit('/');
    opener().click();
    dropdown().findAllByRole('link').last().focus();
    cy.realPress('Tab');
    linkTo('/industries', mainNavigation()).should('have.focus');
    dropdown().should('not.be.visible');
  });

  it('opens on a touch, and closes on one elsewhere', realKeys, () => {
    visit('/');
    opener().realTouch();
    dropdown().should('be.visible');
    cy.get('h1').realTouch({ position: 'left' });
    dropdown().should('not.be.visible');
  });

  it('hangs from the start of its link in Arabic, and keeps to Arabic', () => {
    visit('/ar');
    header().findByRole('button', { name: 'المزيد ضمن الخدمات' }).click();
    linkTo('/ar/services', header()).then(([own]) => {
      linkTo(`/ar${parent}`, dropdown()).should(([first]) => {
        const { right } = own!.getBoundingClientRect();
        expect(first!.getBoundingClientRect().right).to.be.closeTo(right, 2);
      });
    });
    follow(`/ar${child}`, dropdown());
  });

  it('needs no scripts', () => {
    switchOffScripts();
    cy.visit('/');
    opener().click();
    linkTo(child, dropdown()).click();
    cy.location('pathname').should('equal', child);
    expectScriptsNotRun();
  });
});

describe('A header link’s menu, on a phone', phone, () => {
  it('unfolds by keyboard, and marks the way to the open page', realKeys, () => {
    visit(child);
    menuButton().click();
    linkTo('/services', menu()).focus();
    cy.realPress('Tab');
    cy.realPress('Enter');
    cy.realPress('Tab');
    linkTo(parent, menu()).should('have.focus').and('have.attr', 'aria-current', 'true');
    linkTo(child, menu()).should('have.attr', 'aria-current', 'page');
    expectAccessible();
    cy.realPress('Escape');
    menuButton().should('have.focus');
  });

  it('needs no scripts', () => {
    switchOffScripts();
    cy.visit('/');
    menuButton().click();
    menu().contains('summary', 'More under Services').click();
    linkTo(child, menu()).click();
    cy.location('pathname').should('equal', child);
    expectScriptsNotRun();
  });
});
