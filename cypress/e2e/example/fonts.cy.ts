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

  it('preloads exactly the fonts that its home page uses for its own script', () => {
    for (const [route, letters] of [
      ['/', 'U+20-7E,'],
      ['/ar', 'U+60C,'],
    ] as const) {
      visit(route);
      cy.document().should((page) => {
        // Arabic labels share the text's file.
        const used = [...page.fonts].filter(
          ({ status, family, unicodeRange }) =>
            status === 'loaded' &&
            !family.includes('Arab Label') &&
            unicodeRange.startsWith(letters),
        );
        expect(used).to.have.length(3);
        expect(page.querySelectorAll('[rel=preload]')).to.have.length(3);
      });
    }
  });
});
