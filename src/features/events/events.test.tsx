import { renderToStaticMarkup } from 'react-dom/server';
import { checkContent } from '../../check';
import { composeEntry, filesBeside } from '../../engine/compose';
import { createSiteContext } from '../../engine/site-context';
import { contentFolder, fileWith } from '../../engine/testing/content-folder';
import { PageOfKind } from '../layouts';
import { FooterSlot } from '../../design/layout/footer-slot';
import { whenInWords, whenOf } from './when';

const event = (fields: string, title = 'Siege') =>
  `---\ntitle: ${title}\ndescription: Words, and; more.\n${fields}\n---\n`;

function siteWith(files: Record<string, string>, today = '2027-01-01') {
  const { entries, problems } = checkContent(contentFolder(files));
  const siteContext = createSiteContext(entries, { today: () => today });
  const entryAt = (route: string) => entries.find((entry) => entry.route === route)!;
  const view = (route: string) => composeEntry(entryAt(route), siteContext, { listed: entries });
  const html = (route: string) =>
    renderToStaticMarkup(
      <FooterSlot.Provider value={() => <div />}>
        <PageOfKind kind={entryAt(route).kind} page={view(route)} />
      </FooterSlot.Provider>,
    );
  const errors = problems
    .filter(({ severity }) => severity === 'error')
    .map(({ field, message }) => `${field}: ${message}`);
  return { view, html, errors, files: () => Object.fromEntries(filesBeside(entries, siteContext)) };
}

test.each([
  [
    { starts: '2027-03-04T14:00', ends: '2027-03-04T15:00' },
    '4 March 2027',
    '14:00–15:00 GMT',
    '2027-03-04T15:00Z',
  ],
  [{ starts: '2027-07-01T09:00' }, '1 July 2027', '09:00 BST', '2027-07-01T23:00Z'],
  [
    { starts: '2027-07-01T09:00', timeZone: 'Asia/Riyadh' },
    '1 July 2027',
    '09:00 GMT+3',
    '2027-07-01T21:00Z',
  ],
  [
    { starts: '2027-07-01T01:00+03:00', ends: '2027-07-01T02:00' },
    '1 July 2027',
    '01:00–02:00 UTC+3',
    '2027-06-30T23:00Z',
  ],
  [
    { starts: '2027-03-27', ends: '2027-03-28' },
    '27–28 March 2027',
    undefined,
    '2027-03-28T23:00Z',
  ],
  [
    { starts: '2027-03-27T09:00', ends: '2027-03-28T17:00' },
    '27–28 March 2027',
    '09:00 GMT–17:00 BST',
    '2027-03-28T16:00Z',
  ],
  [
    { starts: '2027-03-04T22:00', ends: '2027-03-05T00:00' },
    '4 March 2027',
    '22:00–00:00 GMT',
    '2027-03-05T00:00Z',
  ],
])('%j is %s, %s, and over at %s', (record, date, time, over) => {
  const when = whenOf(record, 'Europe/London');
  const words = whenInWords(when, 'en-GB');
  expect([words.date.replace(/\s*–\s*/, '–'), words.time, when.end.toMillis()]).toEqual([
    date,
    time,
    Date.parse(over),
  ]);
});

test('an event has a calendar file and markup with the same moments', () => {
  const site = siteWith({
    'events/a.md': event(
      'starts: 1 July 2027 9:00\nends: 2027-07-01T10:30\nlocation: 1 Wall St, Leeds',
    ),
  });
  expect(site.errors).toEqual([]);
  expect(site.files()['/events/a.ics']?.split('\r\n')).toEqual(
    expect.arrayContaining([
      'DTSTART:20270701T080000Z',
      'DTEND:20270701T093000Z',
      'SUMMARY:Siege',
      'LOCATION:1 Wall St\\, Leeds',
    ]),
  );
  expect(JSON.parse(site.view('/events/a').head.structuredData!)['@graph']).toContainEqual(
    expect.objectContaining({
      '@type': 'Event',
      startDate: '2027-07-01T09:00:00+01:00',
      endDate: '2027-07-01T10:30:00+01:00',
    }),
  );
  expect(site.html('/events/a')).toContain('href="/events/a.ics"');
});

test('whole days end on the day after, as calendars expect', () => {
  const file = siteWith({ 'events/a.md': event('starts: 2027-03-27\nends: 2027-03-28') }).files()[
    '/events/a.ics'
  ];
  expect(file).toContain('DTSTART;VALUE=DATE:20270327\r\nDTEND;VALUE=DATE:20270329\r\n');
});

test('the list has the soonest first and the past apart, and another page shows only those to come', () => {
  const site = siteWith({
    'events/a.md': event('starts: 2027-06-01', 'Later'),
    'events/b.md': event('starts: 2027-01-01 09:00', 'Today'),
    'events/c.md': event('starts: 2026-12-31', 'Yesterday'),
    'pages/a.md': fileWith('pages/a.md', {
      sections: [{ type: 'entries', from: '/events', heading: 'Soon' }],
    }),
  });
  const shownIn = (html = '') =>
    [...html.matchAll(/<li data-\w+="\d+"(?! hidden).*?<a href="\/events\/\w">(\w+)/g)].map(
      ([, title]) => title,
    );
  const [coming, past] = site.html('/events').split('id="Past"');
  expect([shownIn(coming), shownIn(past), shownIn(site.html('/a'))]).toEqual([
    ['Today', 'Later'],
    ['Yesterday'],
    ['Today', 'Later'],
  ]);
  expect(site.html('/events/c')).not.toContain('.ics');
});

test.each([
  ['starts: soon', 'starts: "soon" is not a date.'],
  ['starts: 2027-03-04 25:00', 'starts: "25:00" is not a time.'],
  ['starts: 2027-03-04 14:00\nends: 2027-03-04 13:00', 'ends: This is not after the start.'],
  ['starts: 2027-03-04\ntimeZone: Riyadh', 'timeZone: "Riyadh" is not a time zone.'],
])('%j is refused', (fields, message) => {
  expect(siteWith({ 'events/a.md': event(fields) }).errors).toEqual([
    expect.stringContaining(message),
  ]);
});
