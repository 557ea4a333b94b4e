import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkContent } from '../../check';
import { inEnglish } from '../../content/language/isolate';
import { markdownToHtmlTree } from '../../content/markdown/parse';
import { readEntry } from '../../engine/read/entry';
import { writeEntry } from '../../engine/read/write';
import {
  arabic,
  bilingualFolder,
  drill,
  drillFile,
  drillInArabic,
} from '../../engine/testing/bilingual';
import { siteWith, type Files } from '../../engine/testing/content-folder';
import { editionIn } from '../../engine/translation/editions';
import { migrate } from '..';
import { versionOf } from './version';
import { wordsOf } from './words';

/** An English file and a current translation in format 1, which is in English but for `words`. */
function mirroredPair(file: string, english: string, words: object = {}, body?: string): Files {
  const entry = readEntry(file, english).entry!;
  const record = {
    translation: 'reviewed',
    translatedFrom: versionOf(entry),
    ...wordsOf(entry),
    ...words,
  };
  return { [file]: english, [`ar/${file}`]: writeEntry(record, body ?? entry.body) };
}

const olderFolder = (files) =>
  bilingualFolder({ ...files, 'site.md': siteWith({ languages: [arabic], format: undefined }) });

const translated = `ar/${drillFile}`;
const [links, stats] = drill.sections;
const format1 = mirroredPair(drillFile, writeEntry(drill, ''), drillInArabic);
const textOf = (folder) => readFileSync(join(folder, translated), 'utf8');

function seenIn(folder) {
  const { contentFiles, problems } = checkContent(folder);
  const { record, body } = editionIn('ar', contentFiles).find(({ file }) => file === translated);
  const said = problems
    .filter(({ file }) => file === translated)
    .map(({ severity, message }) => `${severity} ${message}`);
  return { record, body, said };
}

function converted(folder) {
  expect(migrate(folder)).toContain(`Migrated ${join(folder, translated)}`);
  expect(migrate(folder)).toEqual([]);
  return seenIn(folder);
}

test('a current translation in format 1 is converted whole, with its comments', () => {
  const commented = format1[translated].replace('title:', '# Agreed by Huda\ntitle:');
  const folder = olderFolder({ ...format1, [translated]: commented });
  expect(converted(folder)).toMatchObject({ record: drillInArabic, said: [] });
  expect(textOf(folder)).toContain('# Agreed by Huda');
});

test('a body or a list with other parts than its English is kept as one', () => {
  const english = writeEntry({ ...drill, features: ['One', 'Two'] }, 'First.\n\nSecond.');
  const words = { ...drillInArabic, features: ['واحد'] };
  const folder = olderFolder(mirroredPair(drillFile, english, words, '- أولا\n\n`ثانيا`\n\nثالثا'));
  expect(converted(folder)).toMatchObject({
    record: words,
    body: '- أولا\n\n`ثانيا`\n\nثالثا',
    said: [],
  });
});

test('a body with the same parts is paired one by one', () => {
  const [english, arabic] = ['> A\n> b\n\n| C |\n| - |\n| D |', '> أ\n> ب\n\n| ج |\n| - |\n| د |'];
  const folder = olderFolder(
    mirroredPair(drillFile, writeEntry(drill, english), drillInArabic, arabic),
  );
  const wordsOf = (markdown) =>
    JSON.stringify(markdownToHtmlTree(markdown), ['children', 'tagName', 'value']);
  expect(wordsOf(converted(folder).body)).toEqual(wordsOf(arabic));
  expect(textOf(folder)).toContain('english: D\n    translation: د');
});

test('one that was out of date shows as it did, and each sentence is listed', () => {
  const folder = olderFolder({
    ...format1,
    [drillFile]: writeEntry({ ...drill, title: 'Fire drill' }, ''),
  });
  const { record, said } = converted(folder);
  expect(record).toMatchObject(drillInArabic);
  expect(said).toEqual(Array(6).fill(expect.stringMatching(/^warning Out of date: /)));
});

const moved = writeEntry(
  {
    ...drill,
    title: 'Fire drill',
    sections: [stats, { ...links, items: links.items.toReversed() }],
  },
  '',
);

test('after a move, what cannot be paired stays in the file and is listed', () => {
  const folder = olderFolder({ ...format1, [drillFile]: moved });
  const { record, said } = converted(folder);
  expect(record.sections[1].items.map(({ label }) => label)).toEqual(
    ['Terms', 'About'].map(inEnglish),
  );
  for (const words of ['التالي', 'من نحن', 'الشروط', 'عميل']) {
    expect(textOf(folder)).toContain(`- translation: ${words}\n`);
    expect(said).toContainEqual(expect.stringContaining(`Not paired with any English: "${words}"`));
  }
});

test('the English in Git’s history makes every pairing sure', () => {
  const folder = olderFolder(format1);
  const author = ['-c', 'user.name=Writer', '-c', 'user.email=writer@acme.test'];
  for (const args of [
    ['init', '-q'],
    ['add', '.'],
    [...author, 'commit', '-qm', 'Translate'],
  ]) {
    execFileSync('git', args, { cwd: folder });
  }
  writeFileSync(join(folder, drillFile), moved);
  migrate(folder);
  expect(seenIn(folder)).toMatchObject({
    record: {
      title: 'تمرين',
      sections: [{}, { items: [{ label: 'الشروط', link: '/terms' }, { label: 'من نحن' }] }],
    },
    said: [expect.stringContaining('Out of date: "Fire drill"')],
  });
});
