import { problemsIn, service } from '../testing/service';
import { blueprintOf } from './expected';
import { parseFile } from './parse-file';
import { tooDeep, tooLarge } from '../../content/limits';
import { formatProblems } from '../../content/problem';
import { readEntry } from './entry';

const joins = (line: number, what: string) =>
  `${line} | This ${what} is out of line, so it would join the text on line ${line - 1}. Line it up with its neighbours, or put that text in quotation marks.`;

test.each([
  ['---\ntitel: A\ndescription: B\n---', '2 | "titel" is not a field here. Did you mean "title"?'],
  ['---\ndescription: B\n---', '1 | title | "title" is missing. Add it.'],
  ['---\ndescription: B\ntitle: ""\n---', '3 | title | "title" is empty. Fill it in.'],
  ['---\ndescription: B\ntitle: null\n---', '3 | title | "title" is empty. Fill it in.'],
  [service('Title: Again'), '4 | title | "title" is given twice, on lines 2 and 4. Keep one.'],
  [
    '\n---\ntitle: A\n',
    '2 | The fields that start here never end. Put a line of --- after the last one.',
  ],
  [
    service('\nThe page starts.\n'),
    '5 | This line is not a field. Write it as "name: value". If the text of the page starts here, put a line of --- above it.',
  ],
  ['', '1 | Start the file with a line of three dashes (---), then its fields.'],
  [
    '---js\n{ title: run() }\n---',
    '1 | Only YAML is read here, and nothing is run. Change "---js" to ---.',
  ],
  [
    service('keywords:\n  - a\n - b'),
    '6 | This list item is out of line with line 5. Indent both alike.',
  ],
  [
    service('hero:\n    lead: a\n  heading: b'),
    '6 | This field is out of line with line 5. Indent both alike.',
  ],
  [service('keywords:\n  - a\n    - b'), joins(6, 'list item')],
  [service('summary: A\n  order: 3'), joins(5, 'field')],
  [service('summary: "A"\n  order: 3'), joins(5, 'field')],
  [
    service('keywords:\n  first\n  second'),
    '5 | These lines would be read as one item. Start each with a dash.',
  ],
  [
    service('hero: { lead: !Urgent news }'),
    '4 | YAML would drop "!Urgent" here. Put the text in quotation marks.',
  ],
  [
    service('summary: "C:\\etc"'),
    '4 | summary | This holds an escape that is not text. Remove it.',
  ],
  [service('summary: "Open'), '4 | This quotation mark is never closed. Close it, or remove it.'],
  [
    service('summary: "C:\\Users"'),
    '4 | Between double quotation marks a backslash is special. Type it twice, or use single ones.',
  ],
  [
    service('keywords: [a, b'),
    '4 | A list in brackets is unfinished here. Close it, or put each item on its own line after a dash.',
  ],
  [
    service('', 'a\n<<<<<<< HEAD\nb\n=======\nc\n>>>>>>> theirs'),
    '7 | A merge left two versions here. Keep one, and delete the <<<<<<<, ======= and >>>>>>> lines.',
  ],
  [
    service('summary:\n  - a'),
    '4 | summary | This takes one value, not a list. Write it after the colon.',
  ],
  [
    service('summary:\n  order: 3'),
    '4 | summary | This takes one value, not fields of its own. Write it after the colon.',
  ],
  [
    service('sections: text'),
    '4 | sections | This takes a list. Start each item on a new line, with a dash.',
  ],
  [
    service('order: 1.5'),
    '4 | order | "1.5" does not fit here. Use a whole number from 0 to 9999.',
  ],
  [
    service('order: 1.000'),
    '4 | order | "1.000" does not fit here. Use a whole number from 0 to 9999.',
  ],
  [
    service('summary: A\0'),
    '4 | This line holds a character that is not text. Retype it, and save the file as plain text in UTF-8.',
  ],
])('%j gets a message', (source, message) => {
  expect(problemsIn(source)).toEqual([message]);
});

test.each([
  [
    'sections:\n  - type: stat',
    /^5 \| sections, item 1, type \| "stat" is not a section type. Did you mean "stats"\? Use .*threats/,
  ],
  ['sections:\n  - heading: A', /^5 \| sections, item 1 \| This needs a "type:". Use .*threats/],
  ['icon: unicorn', /^4 \| icon \| "unicorn" is not an icon. Use .*cloud/],
  ['hero:\n  drawing: unicorn', /^5 \| hero, drawing \| "unicorn" is not a drawing. Use .*vault/],
  ['constructor: x', /^4 \| "constructor" is not a field here. Use title, description/],
])('%j gets the choices', (fields, message) => {
  expect(problemsIn(service(fields))).toEqual([expect.stringMatching(message)]);
});

test('every mistake in a file is told at once, with its place', () => {
  const source = service(`sections:
  - type: threats
    items:
      - title: A
        description: B
        impact: Severe`);
  expect(formatProblems(readEntry('industries/health.md', source).problems)).toBe(
    `content/industries/health.md:9  sections, item 1, items, item 1, impact
  "Severe" is not an impact level. Use Critical, High or Medium.

content/industries/health.md:5  sections, item 1, heading
  "heading" is missing. Add it.`,
  );
});

test('a draft keeps wrong values and unknown fields, so that the editor loses nothing', () => {
  const { data, body } = parseFile(
    '---\nTitle: Rated #1\norder: soon\nmood: 1.10\n---\nA',
    blueprintOf('service'),
  );
  expect([data, body]).toEqual([{ title: 'Rated #1', order: 'soon', mood: '1.10' }, 'A']);
});

const repeat = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => line(index)).join('\n');
const bomb = repeat(12, (at) => `a${at + 1}: &a${at + 1} [${`*a${at},`.repeat(9)}]`);

test.each([
  ['a large file', service('', 'a'.repeat(2 ** 20)), tooLarge],
  ['nested fields', service(repeat(30, (at) => `${' '.repeat(at)}a:`)), tooDeep],
  ['nested dashes', service(`keywords:\n${'- '.repeat(50_000)}a`), tooDeep],
  ['nested brackets', service(`summary: ${'['.repeat(50_000)}`), tooDeep],
  [
    'aliases that multiply',
    service(`a0: &a0 [x]\n${bomb}`),
    'Aliases (*name) multiply past the limit',
  ],
  ['endless fields', service('a: b\n'.repeat(6_000)), 'limit of 5000 lines'],
  ['an endless list', service(`keywords: [${'a,'.repeat(100_000)}]`), 'limit of 50000 names'],
  ['nested quotations', service('', '>'.repeat(50_000)), tooDeep],
  [
    'nested lists',
    service(
      '',
      repeat(30, (at) => `${'  '.repeat(at)}- a`),
    ),
    tooDeep,
  ],
  ['many brackets', service('', '!['.repeat(50_000)), 'limit of 1,000 marks'],
])('%s names the limit', (_, source, limit) => {
  expect(problemsIn(source)).toEqual([expect.stringContaining(limit)]);
});
