import { expectHeadTags } from '../../support/head-tags';
import { resultLinks, searchField } from '../../support/search';
import { fetchPage, main, visit } from '../../support/site';

const sitemap = (): Cypress.Chainable<string> => cy.request('/sitemap-0.xml').its('body');

const shared = (page: Document, name: string): string =>
  page.querySelector(`meta[property="og:${name}"]`)?.getAttribute('content') ?? '';

/** How many of the share image's pixels are light, in the corner where a drawn one names the firm. */
function lightInCorner(route: string): Cypress.Chainable<number> {
  return fetchPage(route).then(async (page) => {
    const response = await fetch(new URL(shared(page, 'image')).pathname);
    const image = await createImageBitmap(await response.blob());
    expect([image.width, image.height]).to.deep.equal([1200, 630]);
    const canvas = new OffscreenCanvas(420, 120).getContext('2d')!;
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, 420, 120);
    return data.filter((level, at) => at % 4 === 0 && level > 200).length;
  });
}

describe('A page', () => {
  it('that is a draft has no address, share image or place in the sitemap', () => {
    for (const url of ['/siege-school', '/share/siege-school.jpg']) {
      cy.request({ url, failOnStatusCode: false }).its('status').should('equal', 404);
    }
    sitemap().should('contain', '/about').and('not.contain', 'siege-school');
  });

  it('that is hidden from search opens in each language, and is in no index', () => {
    for (const route of ['/guild-evening', '/ar/guild-evening']) {
      fetchPage(route).then((page) => expectHeadTags(page));
    }
    sitemap().should('not.contain', 'guild-evening');
    visit('/guild-evening');
    main().should('contain', 'siege');
    visit('/search');
    searchField().type('siege');
    resultLinks().should('exist').filter('[href*="guild-evening"]').should('not.exist');
  });

  it('has its own title for search engines and sharing, in each language', () => {
    fetchPage('/about').then((page) => {
      const title = 'Who guards the walls at Barbican & Keep';
      expect([page.title, shared(page, 'title')]).to.deep.equal([title, title]);
      expect(page.querySelector('h1')?.textContent).to.equal('We were made up in London.');
    });
    fetchPage('/ar/about').its('title').should('contain', 'من يحرس الأسوار');
  });

  it('is shared with its own picture in place of a drawn one', () => {
    lightInCorner('/events/riyadh-briefing').should('be.above', 500);
    lightInCorner('/events/under-the-wall').should('equal', 0);
  });
});
