import { expectAccessible } from '../../support/axe';
import { arriveAt, fetchPage, follow, main, visit } from '../../support/site';

const markupOf = (page: Document): string =>
  page.querySelector('script[type="application/ld+json"]')?.textContent ?? '';

function expectArticles(titles: string[]): void {
  main()
    .findAllByRole('heading', { level: 3 })
    .should((found) => expect([...found].map((each) => each.textContent)).to.deep.equal(titles));
}

describe('With posts and vacancies published', () => {
  it('a reader pages through the blog, reads a post and follows its tag', () => {
    visit('/blog');
    expectArticles(['Reading the logs', 'Second drill']);
    follow('/blog/page/2');
    expectArticles(['An aside', 'First drill']);
    cy.title().should('match', /\b2\b/);
    cy.go('back');
    arriveAt('/blog');

    follow('/blog/reading-the-logs');
    main().should('contain', '1 March 2025');
    main()
      .findByRole('img', { name: 'A plan' })
      .should('have.prop', 'naturalWidth')
      .and('be.above', 0);
    main().findByRole('cell', { name: '4769' });
    main().find('pre').should('contain', '# <script>alert(1)</script>');
    main()
      .find('pre')
      .then(($code) => {
        cy.wrap($code).findByText('if').should('not.have.css', 'color', $code.css('color'));
      });
    main().findByRole('link', { name: 'Tabletop Exercises' });
    main().findByRole('link', { name: 'Write the rule' }).click();
    cy.location('hash').should('equal', '#write-the-rule');
    cy.document().then(markupOf).should('contain', '"BlogPosting"');
    expectAccessible();

    follow('/blog/tag/drills');
    expectArticles(['Reading the logs', 'Second drill']);
    expectAccessible();
    follow('/blog/tag/drills/page/2');
    expectArticles(['First drill']);
  });

  it('a draft has no page, and is in neither the feed nor the sitemap', () => {
    for (const url of ['/blog/unannounced', '/blog/tag/embargo', '/share/blog/unannounced.jpg']) {
      cy.request({ url, failOnStatusCode: false }).its('status').should('equal', 404);
    }
    for (const url of ['/rss.xml', '/sitemap-0.xml']) {
      cy.request(url)
        .its('body')
        .should('contain', '/blog/first-drill')
        .and('not.contain', 'unannounced');
    }
  });

  it('an applicant finds the open vacancy, and not the closed one', () => {
    visit('/careers');
    main().should('not.contain', 'Archivist');
    follow('/careers/drill-leader');
    main().should('contain', '30 June 2099').findByRole('region', { name: 'How to apply' });
    main()
      .findByText(/has closed/)
      .should('not.be.visible');
    cy.document().then(markupOf).should('contain', '"JobPosting"');
    expectAccessible();
    fetchPage('/careers/archivist').then((page) => {
      expect(page.querySelector('[data-from]:not([hidden])')?.textContent).to.contain('has closed');
      expect(markupOf(page)).not.to.contain('JobPosting');
    });
  });

  it('a vacancy closes at midnight in London, without a new build', () => {
    cy.clock(Date.parse('2099-06-30T22:59Z'), ['Date']);
    visit('/careers');
    main().findByRole('link', { name: 'Drill Leader' });

    cy.clock().invoke('restore');
    cy.clock(Date.parse('2099-06-30T23:01Z'), ['Date']);
    visit('/careers');
    main().findByText('Drill Leader').should('not.be.visible');
    visit('/careers/drill-leader');
    main().should(([content]) =>
      expect(content!.innerText)
        .to.contain('has closed')
        .and.not.match(/How to apply/i),
    );
    cy.document().should((page) => expect(markupOf(page)).not.to.contain('JobPosting'));
  });

  Object.entries({
    '/services/war-games': '/services/tabletop-exercises',
    '/?p=412': '/blog/second-drill',
    '/category/news/': '/blog',
    '/feed/': '/rss.xml',
    '/sitemap.xml': '/sitemap-index.xml',
    '/wp-content/uploads/2024/05/rules.pdf': '/files/rules-of-engagement.pdf',
    [encodeURI('/من-نحن')]: '/ar/about',
  }).forEach(([url, to]) => {
    it(`the old address ${url} leads to ${to}`, () => {
      cy.request({ url, followRedirect: false }).then(({ status, headers }) => {
        expect([status, headers.location]).to.deep.equal([301, to]);
      });
      cy.request({ url: to, followRedirect: false }).its('status').should('equal', 200);
    });
  });
});
