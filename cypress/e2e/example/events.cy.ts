import { expectAccessible } from '../../support/axe';
import { follow, footer, main, visit } from '../../support/site';

const webinar = '/events/first-hour-of-a-siege';
const titlesUnder = (heading: string) =>
  main()
    .findByRole('region', { name: heading })
    .findAllByRole('heading', { level: 3 })
    .then((found) => [...found].map(({ textContent }) => textContent.trim()));

describe('A visitor who looks at events', () => {
  it('finds those to come and those past, and adds one to a calendar', () => {
    visit('/');
    follow('/events', footer());
    titlesUnder('Coming up').should('deep.equal', [
      'The first hour of a siege',
      'Breakfast briefing in Riyadh',
    ]);
    titlesUnder('Past events').should('deep.equal', ['Under the wall']);
    main().should('contain.text', '08:30–10:30 GMT+3');

    follow(webinar);
    main().should('contain.text', '4 March 2036').and('contain.text', '14:00–15:00 GMT');
    main()
      .findByRole('link', { name: 'Add to your calendar' })
      .should('have.attr', 'href', `${webinar}.ics`);
    cy.request(`${webinar}.ics`).should(({ headers, body }) => {
      expect(headers['content-type']).to.match(/^text\/calendar/);
      expect(body).to.include('DTSTART:20360304T140000Z');
    });
    cy.request(`/ar${webinar}.ics`)
      .its('body')
      .should('include', 'SUMMARY:الساعة الأولى من الحصار');
  });

  it('sees an event end, with no new build', () => {
    cy.clock(Date.parse('2036-03-04T15:01Z'), ['Date']);
    visit('/events');
    titlesUnder('Coming up').should('deep.equal', ['Breakfast briefing in Riyadh']);
    titlesUnder('Past events').should('deep.equal', [
      'The first hour of a siege',
      'Under the wall',
    ]);
    follow(webinar);
    main().findByText('This event has ended.').should('be.visible');
    main().findByRole('link', { name: 'Add to your calendar' }).should('not.exist');
  });

  it('plays a recording with captions in the page’s language, and is only linked to Vimeo', () => {
    visit('/ar/events/under-the-wall');
    main()
      .find('video')
      .then(([video]) => Object.assign(video!, { muted: true }).play());
    main()
      .find('video')
      .should(([video]) => {
        const track = [...video!.textTracks].find(({ mode }) => mode === 'showing');
        expect(video!.currentTime).to.be.above(0);
        expect([track?.language, track?.cues?.length]).to.deep.equal(['ar', 2]);
      });
    main()
      .findByRole('link', { name: /Vimeo/ })
      .find('img')
      .should('have.attr', 'src')
      .and('match', /^\/static\//);
    cy.get('iframe').should('not.exist');
    expectAccessible();
  });

  it('reads the Saudi registration in the footer, in both languages', () => {
    visit('/events');
    footer().should('contain.text', 'Saudi commercial registration 1010000000');
    visit('/ar/events');
    footer().should('contain.text', 'السجل التجاري السعودي 1010000000');
  });
});
