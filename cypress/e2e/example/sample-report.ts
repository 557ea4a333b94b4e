import { emulatePrint, needsPrintMedia, reportArea } from '../../support/print';
import { switchOffScripts } from '../../support/scripts';
import { follow, main, phone, visit, type Found } from '../../support/site';

const route = '/sample-report';

const part = (name: RegExp): Found => main().findByRole('region', { name });

export function expectOneCover(): void {
  cy.viewport(reportArea.width, reportArea.height);
  cy.document().its('fonts.status').should('equal', 'loaded');
  main()
    .children()
    .first()
    .should('have.css', 'break-after', 'page')
    .should(([cover]) => {
      expect(cover!.getBoundingClientRect().bottom).to.be.below(reportArea.height);
      expect(cover!.scrollHeight, 'with nothing cut off').to.equal(cover!.clientHeight);
    });
}

export function testSampleReport(): void {
  it('a buyer learns that it is fictional, and goes on to the service', phone, () => {
    visit(route);
    main()
      .contains(/fictional/i)
      .should(([notice]) => {
        expect(notice!.getBoundingClientRect().bottom).to.be.below(phone.viewportHeight);
      });
    follow('/services/penetration-testing');
  });

  it('the chart counts the findings listed under it, and draws them to scale', () => {
    visit(route);
    part(/findings/i)
      .findAllByRole('list')
      .should(([chart, list]) => {
        const rows = [...list!.children].map((row) => row.textContent);
        const widths = [...chart!.children].flatMap((bar) => {
          const [level, count, blocks] = [...bar.children];
          const listed = rows.filter((row) => row.includes(`Impact: ${level!.textContent}`));
          expect(count, level!.textContent).to.have.text(String(listed.length));
          expect(blocks!.children).to.have.length(listed.length);
          return [...blocks!.children].map(({ clientWidth }) => clientWidth);
        });
        expect(widths).to.have.length(rows.length);
        expect(Math.min(...widths)).to.be.closeTo(Math.max(...widths), 1);
      });
  });

  it('each finding in full has a fix, a retest and evidence that fits a phone', phone, () => {
    visit(route);
    main()
      .findAllByRole('region')
      .filter(':has(dl)')
      .should('have.length.at.least', 2)
      .each((finding) => {
        for (const name of ['Evidence', 'Fix', 'Retest']) {
          cy.wrap(finding).findByRole('heading', { name });
        }
        cy.wrap(finding)
          .find('pre')
          .each(([code]) => void expect(code!.scrollWidth).to.equal(code!.clientWidth));
      });
  });

  it('a reader prints it from a button in its opening', phone, () => {
    visit(route);
    cy.window().then((win) => void cy.stub(win, 'print').as('print'));
    main().children().first().findByRole('button', { name: /print/i }).click();
    cy.get('@print').should('have.been.calledOnce');
    main().find('address').should('not.be.visible');
  });

  it('without scripts, it offers no button', () => {
    switchOffScripts();
    cy.visit(route);
    main().find('button').should('not.be.visible');
  });

  describe('on paper', needsPrintMedia, () => {
    emulatePrint();

    it("it ends with the firm's site, email and hotline, and has no button", () => {
      visit(route);
      main().findByRole('button').should('not.exist');
      cy.document().then((page) => {
        const linkIn = (selector: string) => page.querySelector<HTMLAnchorElement>(selector)!;
        const details = [
          new URL(linkIn('[rel=canonical]').href).origin,
          linkIn('footer [href^="mailto:"]').pathname,
          linkIn('footer [href^="tel:"] bdi').textContent,
        ];
        for (const detail of details)
          main().children().last().contains(detail).should('be.visible');
      });
    });

    it('it has a cover to itself, and no navigation, footer or sales pitch', () => {
      visit(route);
      cy.findAllByRole('link').should('have.length', 1).and('have.attr', 'href', '/');
      cy.findByRole('contentinfo').should('not.exist');
      expectOneCover();
    });

    it('a longer opening takes its room from the drawing', () => {
      visit(route);
      main()
        .find('h1+p')
        .then((lead) => void lead.text(lead.text().repeat(4)));
      expectOneCover();
    });
  });
}
