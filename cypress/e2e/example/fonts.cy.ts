import { main, visit } from '../../support/site';

function expectHeadingIn(family: string): void {
  main()
    .findByRole('heading', { level: 1 })
    .should('have.css', 'font-family')
    .and('match', new RegExp(`^"${family}"`));
  cy.document().should(({ fonts }) => {
    const loaded = [...fonts].filter(({ status }) => status === 'loaded');
    expect(loaded.map((face) => face.family.replaceAll('"', ''))).to.include(family);
  });
}

describe('A firm with fonts of its own', () => {
  it('has its headings set in them, in each script', () => {
    visit('/about');
    expectHeadingIn('Own Latn Heading');
    visit('/ar/about');
    expectHeadingIn('Own Arab Heading');
  });

  it('preloads exactly the fonts that its home page uses, in each script', () => {
    for (const route of ['/', '/ar']) {
      visit(route);
      cy.document().should((page) => {
        // Arabic labels share the text's file. Accents count as loaded once any page has used them.
        const files = [...page.fonts].filter(
          ({ status, family, unicodeRange }) =>
            status === 'loaded' &&
            !family.includes('Arab Label') &&
            /^U\+(20-7E|60C),/.test(unicodeRange),
        );
        expect(files).to.have.length(page.querySelectorAll('[rel=preload]').length);
      });
    }
  });
});
