import { releaseScripts, switchOffScripts, withholdScripts } from '../../support/scripts';
import {
  arriveAt,
  expectScriptsNotRun,
  follow,
  footer,
  header,
  layOutWholePage,
  linkTo,
  main,
  mainNavigation,
  menu,
  menuButton,
  phone,
  realKeys,
  startReact,
  tabTo,
  visit,
  visitMissing,
} from '../../support/site';

describe('A keyboard', realKeys, () => {
  it('skips the header with the first link on the page', () => {
    visit('/about');
    cy.window().invoke('focus');
    cy.realPress('Tab');
    cy.findByRole('link', { name: 'Skip to content' }).should(($link) => {
      expect($link).to.match(':focus');
      expect($link[0]!.getBoundingClientRect().top, 'on screen').to.be.at.least(0);
      expect($link.css('outline-style'), 'focus ring').to.equal('solid');
    });
    cy.realPress('Enter');
    main().should('have.focus');
    cy.realPress('Tab');
    main().findAllByRole('link').first().should('have.focus');
  });

  it('starts each new page at its top, on the skip link', () => {
    visit('/services/red-team');
    linkTo('/services/compliance', footer()).focus();
    cy.realPress('Enter');
    arriveAt('/services/compliance');
    cy.window().its('scrollY').should('equal', 0);
    cy.window().invoke('focus');
    cy.realPress('Tab');
    cy.findByRole('link', { name: 'Skip to content' }).should('have.focus');

    tabTo(linkTo('/about', mainNavigation()));
    cy.realPress('Enter');
    arriveAt('/about');
  });
});

describe('A reader’s place', phone, () => {
  const contentsLink = () =>
    main()
      .findByRole('navigation', { name: /^Contents/ })
      .findAllByRole('link')
      .last();

  const expectPlace = (place: number) =>
    cy.window().should(({ scrollY }) => expect(scrollY).to.be.closeTo(place, 2));

  // The header is fixed, so the page need not move to be left.
  const leaveForHome = () => linkTo('/', header()).click({ scrollBehavior: false });

  it('is at the list again after a Contents link and Back', () => {
    visit('/terms');
    contentsLink().scrollIntoView({ offset: { top: -300, left: 0 } });
    cy.window().then(({ scrollY: atList }) => {
      contentsLink().click({ scrollBehavior: false });
      cy.window()
        .its('scrollY')
        .should('be.above', atList + 100);
      cy.go('back');
      expectPlace(atList);
    });
  });

  it('is where they left, not at the heading, after Back or a reload', () => {
    visit('/terms');
    contentsLink().click();
    cy.location('hash').should('not.be.empty');
    cy.scrollTo(0, 321);
    expectPlace(321);
    leaveForHome();
    arriveAt('/');
    cy.go('back');
    arriveAt('/terms');
    expectPlace(321);
    cy.reload();
    arriveAt('/terms');
    expectPlace(321);
  });

  it('holds after a jump far down a page that has just opened, and after Back', () => {
    const lastHeading = () => main().find('h2').last();
    const expectInView = () =>
      lastHeading().should(([heading]) => {
        expect(heading!.getBoundingClientRect().top).to.be.closeTo(400, 30);
      });
    // Holds the timer that would end the opening.
    cy.clock(Date.now(), ['setTimeout']);
    visit('/');
    cy.get('html').should('have.attr', 'data-opening');
    cy.clock().invoke('restore');
    // As find in page does.
    lastHeading().then(([heading]) => {
      heading!.style.scrollMarginTop = `${400 - 88}px`;
      heading!.scrollIntoView();
    });
    cy.get('html').should('not.have.attr', 'data-opening');
    expectInView();
    visit('/about');
    cy.go('back');
    arriveAt('/');
    expectInView();
  });

  it('does not move as the rest of a page is laid out', { ...phone, viewportHeight: 4000 }, () => {
    cy.clock(Date.now(), ['setTimeout']);
    for (const route of ['/ar', '/privacy']) {
      visit(route);
      cy.get('html').should('have.attr', 'data-opening');
      main()
        .find('h2,h3,p,li')
        .then((words) => {
          const tops = () => [...words].map((each) => Math.round(each.getBoundingClientRect().top));
          const inView = tops().filter((top) => top < 4000);
          layOutWholePage();
          cy.then(() => expect(tops().filter((top) => top < 4000)).to.deep.equal(inView));
        });
    }
  });

  it('is kept when they scrolled before the scripts arrived', () => {
    withholdScripts();
    cy.visit('/terms');
    cy.scrollTo(0, 456);
    releaseScripts();
    arriveAt('/terms');
    expectPlace(456);
    leaveForHome();
    cy.location('pathname').should('equal', '/');
    cy.go('back');
    cy.location('pathname').should('equal', '/terms');
    expectPlace(456);
  });
});

describe('A thumb', phone, () => {
  it('has 44 px for each link in the footer, in both languages', () => {
    for (const route of ['/about', '/ar']) {
      visit(route);
      footer()
        .find('li a')
        .should((links) => {
          const heights = [...links].map((link) => link.getBoundingClientRect().height);
          expect(Math.round(Math.min(...heights))).to.be.at.least(44);
        });
    }
  });
});

describe('A fragment that is no valid escape', () => {
  it('stops neither a page of words nor a page that starts React', () => {
    for (const route of ['/privacy', '/contact']) {
      cy.visit(`${route}#100%`);
      arriveAt(route);
    }
  });
});

describe('A link to a heading', () => {
  function expectJustBelowHeader(hash: string): void {
    cy.get(`[id="${hash.slice(1)}"]`).should(([heading]) => {
      expect(heading!.getBoundingClientRect().top).to.be.within(64, 200);
    });
  }

  it('stops clear of the header, from the same page, the address bar and another page', () => {
    visit('/terms');
    main()
      .findByRole('navigation', { name: /^Contents/ })
      .findAllByRole('link')
      .eq(1)
      .click();
    cy.location('hash').should('not.be.empty');
    cy.location('hash').then((hash) => {
      expectJustBelowHeader(hash);
      visit('/blog');
      cy.visit(`/terms${hash}`);
      arriveAt('/terms');
      expectJustBelowHeader(hash);

      // The example has no such link, but a writer may add one.
      visit('/blog');
      linkTo('/terms', footer()).invoke('attr', 'href', `/terms${hash}`);
      linkTo(`/terms${hash}`, footer()).click();
      arriveAt('/terms');
      expectJustBelowHeader(hash);
    });
  });
});

describe('A lost visitor', () => {
  const goBack = () => main().findByRole('button', { name: 'Go Back' }).click();

  it('gets a true 404 that keeps the address and leads home', () => {
    cy.request({ url: '/no/such/page', failOnStatusCode: false })
      .its('status')
      .should('equal', 404);
    visitMissing('/no/such/page');
    cy.location('pathname').should('equal', '/no/such/page');
    cy.get('meta[name=robots]').should('have.attr', 'content', 'noindex');
    follow('/');
    cy.get('meta[name=robots]').should('not.exist');
  });

  it('goes back to where they were', () => {
    visit('/about');
    visitMissing('/no-such-page');
    goBack();
    arriveAt('/about');
  });

  it('goes home when there is nothing to go back to', () => {
    // Cypress shares one history between all tests, so a new tab has to be imitated.
    visitMissing('/no-such-page', {
      onBeforeLoad: ({ history }) => Object.defineProperty(history, 'length', { value: 1 }),
    });
    goBack();
    arriveAt('/');
  });

  it('still goes home after coming back to that first page', () => {
    visitMissing('/no-such-page', {
      onBeforeLoad: ({ history }) => Object.defineProperty(history, 'length', { value: 1 }),
    });
    follow('/about', header());
    cy.go('back');
    cy.get('body').should('have.attr', 'data-ready', '/404');
    goBack();
    arriveAt('/');
  });

  it('is forgiven a trailing slash', () => {
    cy.visit('/about/');
    arriveAt('/about');
  });
});

describe('A visitor without scripts, on a phone', phone, () => {
  it('opens the menu, and reads their way to the contact form', () => {
    switchOffScripts();
    cy.visit('/');
    menuButton().click();
    linkTo('/services', menu()).click();
    for (const route of ['/services/red-team', '/contact']) {
      cy.findByRole('heading', { level: 1 }).should('be.visible');
      linkTo(route).click();
      cy.location('pathname').should('equal', route);
    }
    main().findByRole('form').should('be.visible');
    expectScriptsNotRun();
  });

  it('is offered no control that would do nothing', () => {
    switchOffScripts();
    cy.visit('/search');
    main()
      .findByText(/JavaScript/)
      .should('be.visible');
    main().findByRole('searchbox').should('not.exist');

    cy.visit('/no-such-page', { failOnStatusCode: false });
    linkTo('/').should('be.visible');
    main().findByRole('button', { name: 'Go Back' }).should('not.exist');
  });
});

describe('A page that starts React', () => {
  // The HTML and the script are compiled apart. If their class names differed, each style would be made twice.
  it('finds its styles already there', () => {
    for (const route of ['/contact', '/search', '/scope', '/breach-deadlines']) {
      visit(route);
      startReact();
      cy.document().then((page) => {
        const added = [...page.querySelectorAll<HTMLStyleElement>('style[data-emotion=css]')]
          .flatMap(({ sheet }) => [...sheet!.cssRules])
          .flatMap(({ cssText }) => cssText.match(/\.css-\w+/g) ?? []);
        // The few are styles that a component merges into its own. A mismatch gives dozens.
        const unused = new Set(added.filter((name) => !page.querySelector(name)));
        expect([...unused], route).to.have.length.below(8);
      });
    }
  });
});
