import fc from 'fast-check';
import { englishNote } from '../../content/markdown/notes';
import { inEnglish } from '../../content/language/isolate';
import { readEntry } from '../read/entry';
import { writeEntry } from '../read/write';
import { inArabic } from '../testing/bilingual';
import { compare, inStep } from './compare';
import { merge } from './merge';
import { writeTranslation } from './write';

const file = 'services/drill.md';
const entryOf = (record, body = '') =>
  readEntry(file, writeEntry({ title: 'Drill', description: 'A drill.', ...record }, body)).entry;
const translationOf = (text) => readEntry(`ar/${file}`, text).translation;

/** A translation of every sentence, made by `translate`. */
const translated = (entry, translate) =>
  translationOf(
    writeTranslation(
      entry,
      inArabic(
        inStep(compare(entry, inArabic())).map((pair) => ({
          ...pair,
          translation: translate(pair.english),
        })),
      ),
    ),
  );

const cards = (...items) => ({
  sections: [
    {
      type: 'features',
      heading: 'Cards',
      items: items.map(([title, description]) => ({ title, description })),
    },
  ],
});
const links = (...items) => ({
  sections: [
    { type: 'links', heading: 'Next', items: items.map(([label, link]) => ({ label, link })) },
  ],
});
const badges = (...items) => ({ hero: { badges: items } });
const lead = (text) => ({ hero: { lead: text } });
const long = 'We test the systems that you name and tell you what we find';

test.each([
  [
    'a field is rewritten',
    [lead('Old words')],
    [lead('Quite another line')],
    { 'Quite another line': 'outdated Old words' },
  ],
  [
    'a number changes',
    [lead('In 2 hours')],
    [lead('In 4 hours')],
    { 'In 4 hours': 'withheld In 2 hours' },
  ],
  [
    'a number in words changes',
    [lead('In two hours')],
    [lead('In four hours')],
    { 'In four hours': 'withheld In two hours' },
  ],
  [
    'two numbers change places',
    [lead('3 of 5')],
    [lead('5 of 3')],
    { '5 of 3': 'withheld 3 of 5' },
  ],
  [
    'a shared value goes',
    [lead('With ${tools} custom tools')],
    [lead('With our own tools')],
    { 'With our own tools': 'withheld With ${tools} custom tools' },
  ],
  [
    'a link in Markdown changes',
    [{}, 'Read [this](/a).'],
    [{}, 'Read [this](/b).'],
    { 'Read [this](/b).': 'withheld Read [this](/a).' },
  ],
  [
    'a paragraph is wrapped anew',
    [{}, 'One\nline'],
    [{}, '> One line'],
    { 'One line': 'current One\nline' },
  ],
  [
    'a heading is rewritten',
    [{}, `## Scope\n\n${long}`],
    [{}, `Intro.\n\n## What we do\n\n${long}`],
    { 'Intro.': 'missing', 'What we do': 'outdated Scope', [long]: `current ${long}` },
  ],
  ['a paragraph is replaced', [{}, long], [{}, 'Call us today.'], { 'Call us today.': 'missing' }],
  [
    'a card is renamed and moved',
    [cards(['Scope', long], ['Report', 'On paper'])],
    [cards(['Report', 'On paper'], ['Testing', long])],
    { Report: 'current Report', Testing: 'outdated Scope' },
  ],
  [
    'a card is copied and renamed',
    [cards(['Web', long])],
    [cards(['Mobile', long], ['Web', long])],
    { Mobile: 'missing', Web: 'current Web' },
  ],
  [
    'a card is replaced',
    [cards(['Web', long])],
    [cards(['Mobile', 'For apps'])],
    { Mobile: 'missing', 'For apps': 'missing' },
  ],
  [
    'a link is renamed',
    [links(['Careers', '/careers'])],
    [links(['Jobs', '/careers'])],
    { Jobs: 'outdated Careers' },
  ],
  [
    'a link is replaced',
    [links(['Careers', '/careers'])],
    [links(['Blog', '/blog'])],
    { Blog: 'missing' },
  ],
  [
    'an item shares a word with the one it replaces',
    [badges('Web Testing')],
    [badges('Wireless Testing')],
    { 'Wireless Testing': 'missing' },
  ],
  [
    'an item differs by a name',
    [badges('A review of your AWS estate')],
    [badges('A review of your Azure estate')],
    { 'A review of your Azure estate': 'missing' },
  ],
  [
    'two items could be the old one',
    [badges('Red team')],
    [badges('Red team lite', 'Red team plus')],
    { 'Red team lite': 'missing', 'Red team plus': 'missing' },
  ],
])('when %s', (_, before, after, expected) => {
  const { sentences } = translated(entryOf(...before), (english) => english).words;
  const entry = entryOf(...after);
  const summary = (pairs) =>
    Object.fromEntries(
      compare(entry, inArabic(pairs)).rows.map(({ english, state, translation = '' }) => [
        english,
        `${state} ${translation}`.trim(),
      ]),
    );
  expect(summary(sentences)).toMatchObject(expected);
  // Bringing the file into step changes nothing, and drops nothing.
  const stored = translationOf(writeTranslation(entry, inArabic(sentences))).words.sentences;
  expect(summary(stored)).toEqual(summary(sentences));
  expect(stored.map(({ translation }) => translation)).toEqual(
    expect.arrayContaining(sentences.map(({ translation }) => translation)),
  );
});

test('a change that is undone leaves the translation current', () => {
  const [before, after] = [entryOf(lead('In 2 hours')), entryOf(lead('In 4 hours'))];
  const { sentences } = translated(before, () => 'ع').words;
  const { rows } = compare(before, inArabic(inStep(compare(after, inArabic(sentences)))));
  expect(new Set(rows.map(({ state }) => state))).toEqual(new Set(['current']));
});

test('a translation cannot break out of its heading or its cell', () => {
  const entry = entryOf({}, '| A |\n| - |\n| B |');
  const { body } = merge(
    entry,
    translated(entry, () => 'س|ص\n\nع'),
    new Map(),
  );
  expect(body).toBe('| س\\|ص ع |\n| - |\n| س\\|ص ع |');
});

describe('under random edits to the English', () => {
  const vocabulary = (
    'we test your cloud web network people plan report risk board review attack defend every system ' +
    'find fix prove learn team data office supplier control threat drill audit evidence access'
  ).split(' ');

  test('each item shows its own translation or its own English', () => {
    const seen = { current: 0, older: 0, unsure: 0, fresh: 0 };
    fc.assert(
      fc.property(
        fc.infiniteStream(fc.nat().map((n) => n >> 3)),
        fc.integer({ min: 1, max: 8 }),
        (stream, edits) => {
          const below = (limit) => stream.next().value % limit;
          const all = [];
          function sentence() {
            let english;
            do
              english = Array.from(
                { length: 3 + below(10) },
                () => vocabulary[below(vocabulary.length)],
              ).join(' ');
            while (all.some((each) => each.english === english));
            all.push({ english, first: english, arabic: `جملة${all.length}` });
            return all.at(-1);
          }
          const some = (make) => Array.from({ length: 1 + below(4) }, make);
          const card = () => ({ title: sentence(), description: sentence() });
          const section = () => ({ heading: sentence(), items: some(card) });
          const page = { badges: some(sentence), sections: some(section), body: some(sentence) };
          const inOrder = () => [
            ...page.badges,
            ...page.sections.flatMap(({ heading, items }) => [
              heading,
              ...items.flatMap(Object.values),
            ]),
            ...page.body,
          ];
          const english = () =>
            entryOf(
              {
                hero: { badges: page.badges.map((each) => each.english) },
                sections: page.sections.map(({ heading, items }) => ({
                  ...cards(
                    ...items.map(({ title, description }) => [title.english, description.english]),
                  ).sections[0],
                  heading: heading.english,
                })),
              },
              page.body.map((each) => each.english).join('\n\n'),
            );

          let translation = translated(
            english(),
            (words) => all.find((each) => each.english === words)?.arabic ?? 'ع',
          );
          const known = new Set(all);
          for (let edit = 0; edit < edits; edit++) {
            const lists = [
              [page.badges, sentence],
              [page.body, sentence],
              [page.sections, section],
              ...page.sections.map(({ items }) => [items, card]),
            ];
            const [list, make] = lists[below(lists.length)];
            const chosen = inOrder()[below(inOrder().length)];
            const take = () => list.splice(below(list.length), 1)[0];
            const put = (item) => list.splice(below(list.length + 1), 0, item);
            [
              () => put(make()),
              () => list.length > 1 && take(),
              () => put(take()),
              () => list.splice(below(list.length), 1, make()),
              () => (chosen.english += ' today'),
              () => (chosen.english = chosen.english.replace(/\w+/, 'really')),
              () =>
                Object.assign(chosen, {
                  english: `${chosen.english} ${edit + 2}`,
                  hasNewNumber: true,
                }),
              () => (translation = translationOf(writeTranslation(english(), translation))),
            ][below(8)]();
          }

          const { record, body } = merge(english(), translation, new Map());
          const shown = [
            ...record.hero.badges,
            ...record.sections.flatMap(({ heading, items }) => [
              heading,
              ...items.flatMap(({ title, description }) => [title, description]),
            ]),
            ...body
              .split('\n\n')
              .map((each) =>
                each.endsWith(englishNote) ? inEnglish(each.replace(englishNote, '')) : each,
              ),
          ];
          expect(shown).toHaveLength(inOrder().length);
          for (const [index, each] of inOrder().entries()) {
            const isFresh = !known.has(each) || each.hasNewNumber;
            const isUntouched = each.english === each.first;
            const allowed = isFresh
              ? [inEnglish(each.english)]
              : [each.arabic, ...(isUntouched ? [] : [inEnglish(each.english)])];
            expect(allowed).toContain(shown[index]);
            seen[
              isFresh
                ? 'fresh'
                : isUntouched
                  ? 'current'
                  : shown[index] === each.arabic
                    ? 'older'
                    : 'unsure'
            ] += 1;
          }
        },
      ),
      { seed: 17, numRuns: 200, unbiased: true, endOnFailure: true },
    );
    // Showing English for every rewording would pass the above.
    expect(seen.older).toBeGreaterThan(5 * seen.unsure);
    expect(seen.fresh).toBeGreaterThan(100);
  }, 60_000);
});
