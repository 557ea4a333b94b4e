import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { toHtml } from 'hast-util-to-html';
import { parseDocument } from 'yaml';
import { unpackReleasedContent } from '../../scripts/test/released/content';
import { checkSite } from '../check';
import { fixContent } from '../check/fix';
import { markdownToHtmlTree, withoutComments } from '../content/markdown/parse';
import { defaultsOf } from '../engine/defaults';
import { specOf } from '../engine/kinds';
import { blueprintFor } from '../engine/read/expected';
import { loadContent } from '../engine/read/load';
import { parseFile } from '../engine/read/parse-file';
import { compare } from '../engine/translation/compare';
import { editionIn } from '../engine/translation/editions';
import { keyIn, ownKey } from '../engine/translation/pairing';
import { valueAt } from '../lib/records';
import { folderWith } from '../server/testing/folder';
import { migrate } from '.';
import { translationSpec } from './format-1/spec';

jest.setTimeout(60_000);

const [deadlines, search] = ['pages/breach-deadlines.md', 'pages/search.md'];
const textOf = (content, file) => readFileSync(join(content, file), 'utf8');

function released(commit) {
  const root = folderWith({});
  cpSync('static', join(root, 'static'), { recursive: true });
  return unpackReleasedContent(root, commit);
}

function edit(content, file, change) {
  const [, yaml, body] = /^---\n(.*?\n)---\n(.*)$/s.exec(textOf(content, file))!;
  const document = parseDocument(yaml!, { schema: 'failsafe' });
  change(document);
  writeFileSync(join(content, file), `---\n${document}---\n${body}`);
}

/** Each file as it was written, with no defaults under it. */
const asWritten = (content) =>
  loadContent(content)
    .contentFiles.filter(({ isAllDefaults }) => !isAllDefaults)
    .map(({ file, kind, language }) => {
      const spec = language ? translationSpec(kind!) : specOf(kind!);
      const { data, body } = parseFile(textOf(content, file), blueprintFor(spec));
      return { file, kind, language, data: data!, body };
    });

/** Each value by its path. A regime or a rule goes by its id. */
const valuesIn = (value, path = ''): [string, unknown][] =>
  typeof value === 'object'
    ? Object.entries<{ id?: string }>(value).flatMap(([name, inner]) =>
        valuesIn(inner, `${path}.${inner.id ?? name}`),
      )
    : [[path, value]];

/** Migrates, and gives each English value that is not as it was, unless it is now the default. */
async function migrated(content) {
  const before = asWritten(content);
  expect((await checkSite(content)).problems).toMatchObject([
    { message: expect.stringContaining('older release') },
  ]);
  migrate(content);
  expect([migrate(content), fixContent(content)]).toEqual([[], []]);

  const { problems, contentFiles, entries } = await checkSite(content);
  const changed = before
    .filter(({ language }) => !language)
    .flatMap(({ file, kind, data, body }) => {
      const entry = entries.find((each) => each.file === file)!;
      expect(entry.body).toBe(body);
      const [was, now] = [new Map(valuesIn(data)), new Map(valuesIn(entry.record))];
      const usual = new Map(valuesIn(defaultsOf(kind!)));
      return [...new Set([...was.keys(), ...now.keys()])]
        .filter((path) => was.get(path) !== now.get(path))
        .map((path) => ({
          path: `${file}${path}`,
          isCorrection: now.get(path) === usual.get(path),
          isNew: !was.has(path),
        }));
    });
  expect(changed.filter(({ isCorrection }) => !isCorrection).map(({ path }) => path)).toEqual([
    'site.md.format',
  ]);
  const recordOf = (file) => entries.find((each) => each.file === file)!.record;
  return { before, problems, contentFiles, entries, changed, recordOf };
}

const stringsIn = (value) => valuesIn(value).map(([, text]) => String(text));
const drawn = (markdown) =>
  toHtml(markdownToHtmlTree(withoutComments(markdown))).replace(/\s+/g, ' ');
const regimesOf = (record) =>
  valueAt(record, ['tool', 'regimes']) as { id: string; basis?: string; rules }[];
const idsOf = (record) => regimesOf(record).map(({ id }) => id);

test('content of format 1 opens whole, in both languages, with the rules of today', async () => {
  const content = released('451aa53');
  const { before, problems, contentFiles, recordOf } = await migrated(content);
  // No warning either, so every translation is still current.
  expect(problems).toEqual([]);
  expect(regimesOf(recordOf(deadlines))).toEqual(regimesOf(defaultsOf('deadlines')));

  // Every Arabic word that the firm's files still need shows, and each body is drawn as it was.
  const edition = editionIn('ar', contentFiles);
  for (const { file, kind, data, body } of before.filter(({ language }) => language)) {
    const now = edition.find((each) => each.file === file)!;
    const shown = stringsIn(now.record).map(drawn);
    const own =
      Object.keys(defaultsOf(kind!)).length > 0
        ? { hero: data.hero ?? {}, sections: data.sections ?? [] }
        : data;
    const written = stringsIn({ ...own, translation: [], translatedFrom: [] });
    expect(written.map(drawn).filter((text) => !shown.includes(text))).toEqual([]);
    expect(drawn(now.body)).toBe(drawn(body));
  }
});

test('content of format 2 says the same but for corrections, and keeps no stock', async () => {
  const content = released('21813ea');
  const { before, problems, contentFiles, entries, changed, recordOf } = await migrated(content);
  expect(problems).toEqual([]);
  expect(regimesOf(recordOf(deadlines))).toEqual(regimesOf(defaultsOf('deadlines')));
  expect(changed.map(({ path }) => path)).toContain(
    `${deadlines}.tool.regimes.sec.rules.filing.cutOff`,
  );
  expect(
    changed.filter(({ path, isNew }) => !isNew && !/^pages\/(breach|scope)/.test(path)),
  ).toMatchObject([0, 1, 2, 3].map((at) => ({ path: `${search}.urgent.${at}` })));
  expect(textOf(content, deadlines) + textOf(content, search)).not.toMatch(
    /regimes:|synonyms:|urgent:|defaults:/,
  );

  const reworded = before
    .filter(({ language }) => language)
    .flatMap(({ file, data }) => {
      const contentFile = contentFiles.find((each) => each.file === file)!;
      const original = entries.find((each) => keyIn('ar', each) === ownKey(contentFile))!;
      const had = (data.sentences ?? []) as { english: string; translation?: string }[];
      return compare(original, contentFile.translation!).rows.filter(
        ({ english, translation, state }) => {
          const then = had.filter((pair) => pair.english === english && pair.translation);
          return (
            state !== 'optional' &&
            then.length > 0 &&
            !then.some((pair) => pair.translation === translation)
          );
        },
      );
    });
  expect(reworded.map(({ place }) => place)).toEqual([]);
});

test('a firm keeps what it changed, added, moved and deleted, and is told what is new in it', async () => {
  const content = released('21813ea');
  const regimes = ['tool', 'regimes'];
  edit(content, 'site.md', (site) => site.set('company', 'Northgate'));
  edit(content, 'form.md', (form) => {
    form.set('submit', 'Send it');
    form.commentBefore = ' Agreed with sales';
  });
  edit(content, search, (page) => page.deleteIn(['synonyms', 0]));
  edit(content, `ar/${search}`, (page) => {
    page
      .get('sentences')
      .items.find((pair) => pair.get('place') === 'tool.more')
      .set('translation', 'زدني');
  });
  edit(content, deadlines, (page) => {
    const { items } = page.getIn(regimes);
    const take = (id) =>
      items.splice(
        items.findIndex((item) => item.get('id') === id),
        1,
      )[0];
    // All that the first release lacked, but for two.
    for (const id of ['pecr', 'cra', 'adgm', 'difc', 'swiss-isa', 'popia']) take(id);
    const [sec, own] = [take('sec'), take('sama')];
    sec.delete('basis');
    own.set('id', 'our-own');
    items.unshift(take('pdpl'), own, sec);
    page.setIn([...regimes, 3, 'rules', 0, 'limits', 0, 'amount'], '48');
    page.deleteIn(['tool', 'notCovered']);
  });
  const [ids, synonyms] = [deadlines, search].map(
    (name) => asWritten(content).find(({ file }) => file === name)!.data,
  );

  migrate(content);
  const { problems, entries, contentFiles } = await checkSite(content);
  const recordOf = (file) => entries.find((each) => each.file === file)!.record;
  const [, , sec, gdpr] = regimesOf(recordOf(deadlines));
  expect(idsOf(recordOf(deadlines))).toEqual(idsOf(ids));
  expect([sec!.basis, sec!.rules[0].cutOff, gdpr!.rules[0].limits[0].amount]).toEqual([
    undefined,
    '17:30',
    48,
  ]);
  expect(valueAt(recordOf(deadlines), ['tool', 'notCovered'])).toBeUndefined();
  expect(recordOf(search).synonyms).toEqual([
    ...synonyms!.synonyms,
    { words: 'opening hours, opening times, office hours', means: 'contact us' },
  ]);
  expect([recordOf('site.md').company, recordOf('form.md').submit]).toEqual([
    'Northgate',
    'Send it',
  ]);
  expect(textOf(content, 'form.md')).toContain('# Agreed with sales');
  expect(
    editionIn('ar', contentFiles).find(({ kind }) => kind === 'search')!.record.tool,
  ).toMatchObject({ more: 'زدني' });

  expect(
    problems
      .filter(({ file }) => !file.startsWith('ar/'))
      .map(({ severity, message }) => `${severity} ${message}`),
  ).toEqual([
    expect.stringMatching(
      /^warning This release changes SEC[^]*filing, cutOff: was nothing, and is now "17:30"/,
    ),
  ]);
});

test('a mistake in one file leaves every file as it was', () => {
  const content = released('21813ea');
  edit(content, search, (page) => page.set('synonims', 'x'));
  const before = asWritten(content);
  expect(() => migrate(content)).toThrow(
    /search\.md:\d+[^]*"synonims" is not a field[^]*not migrated/,
  );
  expect(asWritten(content)).toEqual(before);
});

test('content of today that has lost its format line only gets it back', () => {
  const content = join(folderWith({}), 'content');
  cpSync('example/content', content, { recursive: true });
  edit(content, 'site.md', (site) => site.delete('format'));
  expect(migrate(content)).toEqual([`Migrated ${join(content, 'site.md')}`]);
});
