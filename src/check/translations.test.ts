import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkContent, launchProblems } from '.';
import { writeEntry } from '../engine/read/write';
import {
  arabic,
  bilingualFolder,
  drill,
  drillFile,
  drillInArabic,
  pair,
} from '../engine/testing/bilingual';
import { fileWith, siteWith } from '../engine/testing/content-folder';
import { fixContent } from './fix';

const translated = `ar/${drillFile}`;
const english = writeEntry(drill, '');

const said = (changes, file = translated) =>
  checkContent(bilingualFolder(changes))
    .problems.filter((problem) => problem.file === file)
    .map(({ severity, field, message }) => `${severity} [${field}] ${message}`);

test('a current translation has no problems', () => {
  expect([...said({}), ...said({}, drillFile)]).toEqual([]);
});

test('a page in English only is no warning, and nor is a language that is off', () => {
  expect(said({ [translated]: null }, drillFile)).toEqual([]);
  const off = siteWith({ languages: [{ ...arabic, offered: false }] });
  expect(checkContent(bilingualFolder({ 'site.md': off })).problems).toEqual([]);
});

const edited = {
  [drillFile]: writeEntry(
    { ...drill, title: 'Fire drill', description: 'A drill for all clients.' },
    'New words.',
  ),
};

test('each sentence that is missing or out of date is a warning, with its remedy', () => {
  const remedy = 'Run npm run check -- --fix, mend the translation, and remove its "state" line.';
  expect(said(edited)).toEqual([
    'warning [] Not translated: "New words." To add it to this file, run npm run check -- --fix',
    `warning [sentences, item 1, translation] Out of date: "Fire drill" ${remedy}`,
    `warning [sentences, item 2, translation] Out of date, so the English shows: "A drill for all clients." ${remedy}`,
  ]);
});

test('after --fix, a sentence added among the defaults is found at its own line', () => {
  const file = 'pages/breach-deadlines.md';
  const regimes = [{ id: 'sec', rules: [{ id: 'filing', note: 'Tell counsel first.' }] }];
  const content = bilingualFolder({
    [file]: writeEntry({ title: 'Deadlines', description: 'When.', tool: { regimes } }, ''),
    [`ar/${file}`]: writeEntry({ translation: 'unreviewed' }, ''),
  });
  fixContent(content);
  const messages = checkContent(content).problems.map(({ message }) => message);
  expect(messages).toContain('Not translated: "Tell counsel first."');
});

test('a firm that moves is asked to translate its city, and never its name or registered office', () => {
  const site = (fields) => siteWith({ languages: [arabic], ...fields });
  const moved = site({
    company: 'Northgate',
    headquarters: 'Manchester',
    registeredOffice: '1 Deansgate',
  });
  const files = pair('site.md', site({ headquarters: 'London' }), { headquarters: 'لندن' });
  expect(said({ ...files, 'site.md': moved }, 'ar/site.md')).toEqual([
    'warning [] Not translated: "Manchester" To add it to this file, run npm run check -- --fix',
  ]);
});

test('the launch check counts them', () => {
  const counts = (changes) =>
    launchProblems(checkContent(bilingualFolder(changes))).filter(
      ({ file }) => file === translated,
    );
  expect(counts(edited)).toMatchObject([
    { severity: 'error', message: expect.stringContaining('1 sentence missing and 2 out of date') },
  ]);
  expect(counts({})).toEqual([]);
});

test('--fix sets out the work, and doing it clears every warning', () => {
  const folder = bilingualFolder(edited);
  const path = join(folder, translated);
  expect(fixContent(folder)).toEqual([`Updated ${path}`]);
  const text = readFileSync(path, 'utf8');
  expect(text).toContain(
    'english: Fire drill\n    was: Drill\n    translation: تمرين\n    state: outdated',
  );
  writeFileSync(
    path,
    text
      .replace(/ +state: (outdated|withheld)\n/g, '')
      .replace('New words.\n    translation: ""', 'New words.\n    translation: جديد'),
  );
  expect(checkContent(folder).problems.filter(({ file }) => file === translated)).toEqual([]);
});

test('a change to the English that is not to its words, or only to how it is saved, is no news', () => {
  expect(
    said({
      [drillFile]: `\ufeff${writeEntry({ order: 3, ...drill }, '').replaceAll('\n', '\r\n')}`,
    }),
  ).toEqual([]);
});

test('a mistake in a translation that shows is an error', () => {
  expect(said(pair(drillFile, english, { ...drillInArabic, title: '${clinets}' }))).toEqual([
    expect.stringMatching(/^error \[sentences, item 1, translation\] .*\$\{clients\}/),
  ]);
});

test('a link to a page that the English has renamed is never an error', () => {
  const files = {
    ...pair(drillFile, writeEntry(drill, 'Read our [story](/old)'), drillInArabic, '[قديم](/old)'),
    [drillFile]: writeEntry(drill, 'Read our [story](/about)'),
  };
  expect(said(files)).toEqual([expect.stringMatching(/^warning .*so the English shows/)]);
});

test("a draft's translation may link to a draft", () => {
  const draft = fileWith('blog/a.md', { draft: true }, '[Itself](/blog/a)');
  expect(said(pair('blog/a.md', draft), 'ar/blog/a.md')).toEqual([]);
});

test('a translation of nothing, or in a language that is not listed, is pointed out', () => {
  expect(said({ [drillFile]: null })).toEqual([
    expect.stringContaining('there is no services/drill.md'),
  ]);
  const stray = 'de/pages/about.md';
  expect(said({ [stray]: writeEntry({ translation: 'unreviewed' }, '') }, stray)).toEqual([
    expect.stringContaining('warning [] Nothing in de/ is used.'),
  ]);
});

test.each([
  [{ code: 'arabic' }, '"arabic" cannot be a code.'],
  [{ locale: 'Saudi Arabia' }, '"Saudi Arabia" is not a locale.'],
])('a language with %j is refused', (change, message) => {
  expect(
    said({ 'site.md': siteWith({ languages: [{ ...arabic, ...change }] }) }, 'site.md'),
  ).toContainEqual(expect.stringContaining(message));
});

test('the launch check lists each file until it is reviewed', () => {
  const listed = (translation) =>
    launchProblems(
      checkContent(bilingualFolder({ [translated]: writeEntry({ translation }, '') })),
    ).filter(({ field }) => field === 'translation');
  expect(listed('model-translated')).toMatchObject([
    { severity: 'error', file: translated, line: 2 },
  ]);
  expect(listed('reviewed')).toEqual([]);
});

test('a translation saved as UTF-16 is read alike, and --fix cleans it', () => {
  const clean = pair(drillFile, english, drillInArabic)[translated];
  const saved = { [translated]: Buffer.from(`\ufeff${clean.replaceAll('\n', '\r\n')}`, 'utf16le') };
  expect(said(saved)).toEqual([]);
  const folder = bilingualFolder(saved);
  expect(fixContent(folder)).toEqual([`Updated ${join(folder, translated)}`]);
  expect(readFileSync(join(folder, translated), 'utf8')).toBe(clean);
});
