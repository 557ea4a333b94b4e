import { readFileSync } from 'node:fs';
import { diffLines } from 'diff';
import fc from 'fast-check';
import { specOf } from '../../engine/kinds';
import { readEntry } from '../../engine/read/entry';
import { loadContent } from '../../engine/read/load';
import { writeEntry } from '../../engine/read/write';
import { valueOf } from '../../engine/testing/arbitrary';
import { compare, inStep } from '../../engine/translation/compare';
import { valueAt, type Data } from '../../lib/records';
import { englishOf } from '../files';
import { readValues, recordOf, sentencesIn, writePage, writeSentences, type Values } from '.';
import { keepMarkdown } from './keep-markdown';

const zone = 'Europe/London';
const written = (file: string, values: Values) =>
  writePage(file, recordOf(file, values, zone), values, zone);

function edited(file: string, text: string, change: (values) => unknown) {
  const values = readValues(file, text, zone);
  change(values);
  return written(file, values);
}
const changes = (before: string, after: string) =>
  diffLines(before, after).filter(({ added, removed }) => added || removed);

const everyFile = ['content', 'example/content'].flatMap((folder) => {
  const { contentFiles } = loadContent(folder);
  return contentFiles
    .filter(({ isAllDefaults }) => !isAllDefaults)
    .map((each) => ({
      ...each,
      contentFiles,
      name: `${folder}/${each.file}`,
      text: readFileSync(`${folder}/${each.file}`, 'utf8'),
    }));
});

describe.each(everyFile.filter(({ language }) => !language))(
  '$name',
  ({ file, text, copy, body }) => {
    test('is saved as it was opened', () => {
      expect(edited(file, text, () => undefined)).toBe(text);
    });

    test('changes only where a field or a paragraph is changed', () => {
      const values = readValues(file, text, zone);
      const fields = copy.filter(
        ({ kind, path, text: words }) =>
          /^(line|text|markdown)$/.test(kind) &&
          valueAt(values, path) === words &&
          !path.includes('synonyms'),
      );
      const paths = [
        ...fields.map(({ path }) => path),
        ...(/\w[.:]\n|\w\.$/.test(body) ? [['body']] : []),
      ];
      for (const path of fc.sample(fc.constantFrom(undefined, ...paths), { seed: 1, numRuns: 4 })) {
        if (!path) continue;
        const after = edited(file, text, (all) => {
          const holder = valueAt(all, path.slice(0, -1)) as Record<string, string>;
          holder[path.at(-1)!] = holder[path.at(-1)!]!.replace(
            /(?<=\w)(?=[.:]$)|$(?![^])/m,
            ' zyx',
          );
        });
        expect(after).toContain(' zyx');
        expect(after.replace(' zyx', '').replaceAll('"', '')).toBe(text.replaceAll('"', ''));
        expect(changes(text, after).map(({ count }) => count)).toEqual([1, 1]);
      }
    });
  },
);

test.each(everyFile.filter(({ language }) => language))(
  '$name is saved as it was opened, or with one line changed',
  ({ file, text, contentFiles }) => {
    const [values, english] = [readValues(file, text, zone), englishOf(file, contentFiles)!];
    expect(writeSentences(file, values, english)).toBe(text);
    const words = { sentences: sentencesIn(values) };
    const sentences = inStep(compare(english, { language: 'ar', words }));
    const first = sentences.find(
      ({ translation, english: said }) =>
        translation &&
        !translation.includes('\n') &&
        words.sentences.some((own) => own.english === said) &&
        sentences.filter((each) => each.english === said).length === 1,
    );
    if (!first) return;
    first.translation += ' zyx';
    const after = writeSentences(
      file,
      { ...values, sentences: JSON.stringify(sentences) },
      english,
    );
    expect(changes(text, after).map(({ count }) => count)).toEqual([1, 1]);
  },
);

test('any record is saved over any other, and reads back as the form had it', () => {
  const record = valueOf(specOf('service')) as fc.Arbitrary<Data>;
  const file = 'services/a.md';
  const asForm = (text: string) => ({ ...readValues(file, text, zone), _source: undefined });
  fc.assert(
    fc.property(record, record, (old, now) => {
      const wanted = written(file, asForm(writeEntry(now, '')));
      const after = written(file, {
        ...asForm(wanted),
        _source: readValues(file, writeEntry(old, ''), zone)._source,
      });
      // A flag that the file had is written as off, not dropped.
      const flags = Object.keys(old).filter((name) => typeof old[name] === 'boolean');
      expect(readEntry(file, after).data).toEqual({
        ...Object.fromEntries(flags.map((name) => [name, false])),
        ...readEntry(file, wanted).data,
      });
    }),
    { seed: 1, numRuns: 60, endOnFailure: true },
  );
});

const page = `---
# Approved in May
Title:   'Audits'   # short
description: >-
  Two
  lines.

keywords: [a, b]
sections:
  # The first
  - type: text
    heading: One
    text: |
      A *word*.

      Another.

  # The second
  - type: checklist
    heading: Two
    items:
    - title: A # checked
    - title: B
# The end
---
Body.
`;
const first = page.slice(page.indexOf('  # The first'), page.indexOf('\n  # The second'));

test.each<[string, (values) => unknown, string]>([
  [
    'a field is retyped',
    (v) => (v.sections[1].items[0].title = 'C'),
    page.replace('title: A', 'title: C'),
  ],
  [
    'a paragraph is retyped',
    (v) => (v.sections[0].text = 'A _word_.\n\nMore.'),
    page.replace('Another', 'More'),
  ],
  [
    'a field is added',
    (v) => (v.sections[1].intro = 'Hi'),
    page.replace('Two\n    items', 'Two\n    intro: Hi\n    items'),
  ],
  ['a field is cleared', (v) => (v.keywords = []), page.replace('\nkeywords: [a, b]\n', '')],
  [
    'an item is added',
    (v) => v.sections[1].items.push({ title: 'C' }),
    page.replace('B\n', 'B\n    - title: C\n'),
  ],
  [
    'sections swap',
    (v) => v.sections.reverse(),
    page.replace(first, '').replace('# The end', `${first}# The end`),
  ],
  [
    'a section goes',
    (v) => v.sections.shift(),
    page.replace(first, '').replace('# The end', '  # The first\n# The end'),
  ],
  ['the body changes', (v) => (v.body = 'Body.\n\nMore.'), `${page}\nMore.\n`],
])('comments and layout stay when %s', (_, change, expected) => {
  expect(edited('services/a.md', page, change)).toBe(expected);
});

const post = (fields: string) => `---\ntitle: A\ndescription: B\n${fields}\n---\n`;

test.each([
  ['date: 29 Dec 2026 23:30', '2026-12-29T23:30:00+00:00', 'date: 29 Dec 2026 23:30'],
  [
    'date: 2026-07-01\ntime: 09:00+03:00',
    '2026-07-01T07:00:00+01:00',
    'date: 2026-07-01\ntime: 09:00+03:00',
  ],
  ['date: 2026-07-01', '2026-07-01T20:30:00Z', 'date: 2026-07-01\ntime: "21:30"'],
  ['date: 2026-07-01 09:00', '2026-07-02T09:00:00+01:00', 'date: "2026-07-02"\ntime: "09:00"'],
])('%j picked as %s', (before, date, after) => {
  expect(edited('blog/a.md', post(before), (v) => (v.date = date))).toBe(post(after));
});

test('withdrawn consent is written down, and a flag that was never set is not', () => {
  const study = readFileSync('example/content/case-studies/groat-and-farthing.md', 'utf8');
  expect(
    edited('case-studies/a.md', study, (v) => Object.assign(v, { consent: false, draft: false })),
  ).toBe(study.replace('consent: true', 'consent: false'));
});

test.each([
  ['a new paragraph', '*a*\n\n\nb', '_a_\n\nnew\n\nb', '*a*\n\nnew\n\nb'],
  ['a moved paragraph', '*a*\n\nb\n\nc', 'b\n\nc\n\n_a_', 'b\n\nc\n\n*a*'],
  ['a new item', '* *a*\n* b', '- _a_\n- b\n- c', '- *a*\n- b\n- c'],
  ['a nested item', '- a\n- b', '- a\n    - b', '- a\n    - b'],
  [
    'a new row',
    '|a|\n|-:|\n|*b*|',
    '| a |\n| --- |\n| _b_ |\n| c |',
    '| a |\n|-:|\n| *b* |\n| c |',
  ],
  ['a bold word', 'a b', 'a **b**', 'a **b**'],
  ['a space', 'ab c', 'a b c', 'a b c'],
  ['a changed link', '[a](/b)', '[a](/c)', '[a](/c)'],
  ['a new id', '## a {#b}', '## a {#c}', '## a {#c}'],
  ['a word by an id', '## a {#b_c}\n\nd', '## a {#b\\_c}\n\ne', '## a {#b_c}\n\ne'],
  ['a new rank', '## a', '### a', '### a'],
])('%s is the only change', (_, original, now, expected) => {
  expect(keepMarkdown(original, now)).toBe(expected);
});

test.each([
  ['starts: 4 March 2027', '2027-03-04T00:00', 'starts: 4 March 2027'],
  ['starts: 2027-03-04 09:00+03:00', '2027-03-04T09:00', 'starts: 2027-03-04 09:00+03:00'],
  ['starts: 2027-03-04 09:00+03:00', '2027-03-04T10:00', 'starts: 2027-03-04T10:00+03:00'],
  ['starts: 2027-03-04 09:00', '2027-03-05T00:00', 'starts: "2027-03-05"'],
])('an event’s %j picked as %s', (before, starts, after) => {
  expect(edited('events/a.md', post(before), (v) => (v.starts = starts))).toBe(post(after));
});
