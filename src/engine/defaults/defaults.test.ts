import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import type { FieldSpec } from '../../content/schema/describe';
import { valueAt } from '../../lib/records';
import { definitions, isWaitingList, kindNamed, settingsKinds, specOf } from '../kinds';
import { readEntry } from '../read/entry';
import { loadContent } from '../read/load';
import { writeEntry } from '../read/write';
import { arabic } from '../testing/bilingual';
import { contentFolder, siteWith } from '../testing/content-folder';
import { compare } from '../translation/compare';
import { editionIn } from '../translation/editions';
import { defaultsOf, defaultTranslationsOf, fieldOf } from '.';
import { withDefaults, withoutDefaults } from './overrides';

/** The required words outside lists. */
function labelsIn(spec: FieldSpec, path: string[] = []): string[][] {
  if (!spec.required) return [];
  if (spec.kind !== 'group') return /^(line|text|markdown|link)$/.test(spec.kind) ? [path] : [];
  return Object.entries(spec.fields).flatMap(([name, each]) => labelsIn(each, [...path, name]));
}

const labelled = definitions
  .map(({ name }) => name)
  .filter(
    (kind) => 'tool' in specOf(kind).fields || (kind !== 'site' && settingsKinds.includes(kind)),
  );

test.each(['en', 'ar'])('defaults/%s has a file for each kind with labels, and no other', (code) =>
  expect(readdirSync(`defaults/${code}`)).toEqual(labelled.map((kind) => `${kind}.yml`).sort()),
);

describe.each(labelled)('defaults/*/%s.yml', (kind) => {
  test('has every label, so that a new one needs no migration', () => {
    const isWholeFile = settingsKinds.includes(kind) || isWaitingList({ kind });
    const labels = labelsIn(specOf(kind)).filter(([name]) => isWholeFile || name === 'tool');
    expect(labels.filter((path) => !valueAt(defaultsOf(kind), path))).toEqual([]);
  });

  test('has Arabic for each sentence, and for no other', () => {
    const entry = { kind, file: '', route: '', record: defaultsOf(kind), body: '' };
    const rows = compare(entry, { language: 'ar', words: {} }).rows.filter(
      ({ state }) => state !== 'optional',
    );
    const given = Object.entries(defaultTranslationsOf(kind, 'ar')).flatMap(([field, pairs]) =>
      Object.keys(pairs!).map((english) => `${field} ${english}`),
    );
    expect(new Set(given)).toEqual(
      new Set(rows.map(({ place, english }) => `${fieldOf(place)} ${english}`)),
    );
  });
});

const page = (fields: string) =>
  readEntry('pages/breach-deadlines.md', `---\ntitle: A\ndescription: B\n${fields}\n---`);
const regimesOf = ({ entry }) => entry.record.tool.regimes;
const usual = regimesOf(page(''));

test('a file rewords one rule, and keeps the rest', () => {
  const [gdpr, ...others] = regimesOf(
    page(
      'tool:\n  regimes:\n    - id: uk-gdpr\n      rules:\n        - id: people\n          whom: Our customers',
    ),
  );
  expect(gdpr.rules).toEqual(
    usual[0].rules.with(1, { ...usual[0].rules[1], whom: 'Our customers' }),
  );
  expect(others).toEqual(usual.slice(1));
});

test('a file leaves out and moves what it names', () => {
  const [first, ...rest] = regimesOf(
    page(
      'defaults:\n  without: tool.regimes.uk-gdpr, tool.regimes.pdpl.basis\n  first: tool.regimes.pdpl',
    ),
  );
  expect(first).toEqual({ ...usual.find(({ id }) => id === 'pdpl'), basis: undefined });
  expect(rest).toEqual(usual.filter(({ id }) => !['uk-gdpr', 'pdpl'].includes(id)));
});

test.each([
  [
    'tool:\n  regimes:\n    - id: fca\n      name: FCA\n      covers: Banks',
    'error 6 "rules" is missing. Add it.',
  ],
  [
    'tool:\n  regimes:\n    - id: dora\n      rules:\n        - id: final\n          zone: Paris',
    'error 9 "Paris" is not a time zone.',
  ],
  [
    'defaults:\n  without:\n    - tool.regimes.hippa',
    'warning 6 "tool.regimes.hippa" names nothing',
  ],
  ['defaults:\n  without: tool.disclaimer', 'error 1 The page needs this.'],
])('a mistake is told at the line of the file that has it (%#)', (fields, told) =>
  expect(
    page(fields).problems.map(({ severity, line, message }) => `${severity} ${line} ${message}`),
  ).toEqual([expect.stringContaining(told)]),
);

test('any edit of the whole record can be written as a file, which reads back as that record', () => {
  const { mergedLists } = kindNamed('deadlines');
  const defaults = { tool: { regimes: usual.slice(0, 5) } };
  const varied = (regime) =>
    fc
      .record({
        id: fc.constantFrom(regime.id, regime.id, `own-${regime.id}`),
        basis: fc.constantFrom(regime.basis, undefined, 'Ours'),
        rules: fc.shuffledSubarray(regime.rules, { minLength: 1 }),
      })
      .map((changes) => ({ ...regime, ...changes }));
  const regimes = fc
    .shuffledSubarray(defaults.tool.regimes, { minLength: 1 })
    .chain((some) => fc.tuple(...some.map(varied)));
  fc.assert(
    fc.property(regimes, (list) => {
      const record = JSON.parse(JSON.stringify({ tool: { regimes: list } }));
      const own = withoutDefaults(record, defaults, mergedLists);
      expect(withDefaults(own, defaults, mergedLists)).toEqual({ record, unknown: [] });
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(withoutDefaults(defaults, defaults, mergedLists)).toEqual({});
});

test('a label that is reworded keeps its Arabic as out of date, and a list needs no file', () => {
  const { contentFiles } = loadContent(
    contentFolder({
      'site.md': siteWith({ languages: [arabic] }),
      'newsletter.md': writeEntry({}, ''),
      'lists/team.md': null,
    }),
  );
  const team = editionIn('ar', contentFiles).find(({ kind }) => kind === 'team')!;
  expect(team.record.title).toBe(defaultTranslationsOf('team', 'ar').title!.Team);

  const { entry } = readEntry('lists/team.md', writeEntry({ title: 'Our team' }, ''));
  expect(compare(entry!, { language: 'ar', words: {} }).rows[0]).toMatchObject({
    state: 'outdated',
    translation: team.record.title,
    was: 'Team',
  });
});
