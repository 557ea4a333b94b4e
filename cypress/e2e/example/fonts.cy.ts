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
});
