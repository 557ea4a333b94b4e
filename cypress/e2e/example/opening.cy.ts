import { main, phone, visit, type Found } from '../../support/site';

const pictures = {
  '/': 'A castle behind its moat, under a full moon',
  '/ar': 'قلعة خلف خندقها تحت ضوء البدر',
  '/events/first-hour-of-a-siege': 'A trebuchet throws a stone at a castle by night',
  '/ar/blog/second-drill': 'سجل مفتوح عليه ختم، في ضوء شمعة',
};

const opening = (): Found => main().find('[data-surface=ink]').first();
const picture = (): Cypress.Chainable<JQuery<HTMLImageElement>> => opening().find('img');

const boxesIn = (root: JQuery): object[] =>
  [...root, ...root.find('h1,img')].map((each) => each.getBoundingClientRect().toJSON());

/** A visit waits for its pictures, so this one's addresses are left out until `startPictures`. */
function visitWithoutPictures(route: string): void {
  cy.intercept({ pathname: route, times: 1 }, (request) => {
    delete request.headers['if-none-match'];
    request.continue((response) => {
      response.body = String(response.body).replace(/<picture>.*?<\/picture>/gs, (markup) =>
        markup.replace(/ (src|srcset)=/gi, ' data-$1='),
      );
    });
  });
  visit(route);
  cy.document().its('fonts.status').should('equal', 'loaded');
}

function startPictures(root: JQuery): void {
  for (const name of ['srcset', 'src']) {
    for (const each of root.find(`[data-${name}]`)) each.setAttribute(name, each.dataset[name]!);
  }
}

describe('An opening', () => {
  // Each of the two layouts, at each size.
  for (const [screen, size] of Object.entries({ desktop: {}, phone })) {
    for (const [route, alt] of Object.entries(pictures)) {
      if (route.startsWith('/ar') !== (screen === 'phone')) continue;
      it(`on ${route}, on a ${screen}, stays still as its picture arrives`, size, () => {
        visitWithoutPictures(route);
        picture().should('have.prop', 'naturalWidth', 0).and('have.attr', 'alt', alt);
        opening().then((root) => {
          const before = boxesIn(root);
          startPictures(root);
          picture().should('be.visible').its('0.naturalWidth').should('be.above', 0);
          cy.then(() => expect(boxesIn(root)).to.deep.equal(before));
        });
        opening().find('svg.drawing').should('not.exist');
      });
    }
  }

  it('fetches its picture at once, in a size and format that suit a phone', phone, () => {
    visit('/');
    picture()
      .should('not.have.attr', 'loading', 'lazy')
      .its('0.currentSrc')
      .should('match', /\.(400|800)\.avif$/);
  });

  it('has its picture after its words, in the direction of reading', () => {
    for (const [route, side] of [
      ['/', 1],
      ['/ar', -1],
    ] as const) {
      visit(route);
      opening().should((root) => {
        const [words, art] = [...root.find('h1,img')].map((each) => each.getBoundingClientRect().x);
        expect(Math.sign(art! - words!)).to.equal(side);
      });
    }
  });

  it('can still have a stock drawing, labelled in its language', () => {
    visit('/ar/guild-evening');
    opening().find('svg.drawing').should('be.visible').and('contain', 'المعسكر');
  });
});
