import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import type { Problem } from '../content/problem';
import { defaultsOf } from '../engine/defaults';
import { problemAt, type ContentFile } from '../engine/read/entry';
import { loadContent } from '../engine/read/load';
import { deadlinesKind } from '../features/deadlines/kind';
import type { Regime, Rule } from '../features/deadlines/schema/rules';
import { isData, valueAt, type Data } from '../lib/records';
import { rewriteFile } from '../lib/replace-file';

// When a firm edits or approves a regime, a snapshot of that regime's default is saved. The check
// compares it with the current default, to report what a later release has changed.

const reviewedFile = '.reviewed-rules.yml';

/** The prefix of these warnings' `warning` field. */
export const changedRules = 'changed rules';

/** By id. Null where the defaults had no such regime. */
type Reviewed = Record<string, Regime | null>;

const regimesIn = (record: unknown): Regime[] =>
  (valueAt(record, ['tool', 'regimes']) ?? []) as Regime[];

const regimeIn = (record: unknown, id: string): Regime | undefined =>
  regimesIn(record).find((regime) => regime.id === id);

const deadlinesIn = (contentFiles: readonly ContentFile[]): ContentFile | undefined =>
  contentFiles.find(({ entry }) => entry?.kind === deadlinesKind.name);

function readReviewed(directory: string): Reviewed {
  const path = join(directory, reviewedFile);
  return existsSync(path) ? ((parse(readFileSync(path, 'utf8')) ?? {}) as Reviewed) : {};
}

/** Snapshots the default of each regime that the page overrides, unless `known` has it. */
export function recordRules(
  directory: string,
  own: Data,
  known: Reviewed,
  defaults: Data = defaultsOf(deadlinesKind.name),
): string[] {
  const leftOut = (valueAt(own, ['defaults', 'without']) ?? []) as string[];
  const touched = leftOut.includes('tool.regimes')
    ? []
    : [
        ...regimesIn(own).map(({ id }) => id),
        ...leftOut.flatMap((name) => /^tool\.regimes\.([^.]+)\./.exec(name)?.[1] ?? []),
      ];
  const reviewed = Object.fromEntries(
    touched.sort().map((id) => [id, id in known ? known[id] : (regimeIn(defaults, id) ?? null)]),
  );
  if (JSON.stringify(reviewed) === JSON.stringify(readReviewed(directory))) return [];

  const path = join(directory, reviewedFile);
  const heading =
    '# The default rules as they were when you changed or approved them. Do not edit.';
  if (touched.length === 0) rmSync(path);
  else rewriteFile(path, `${heading}\n${stringify(reviewed, { lineWidth: 0 })}`);
  return [`Updated ${path}`];
}

/** `recordRules` for the folder as it stands. With `accepts`, today's defaults replace the older copies. */
export function updateReviewedRules(directory: string, accepts = false): string[] {
  const own = deadlinesIn(loadContent(directory, { englishOnly: true }).contentFiles)?.own;
  return own ? recordRules(directory, own, accepts ? {} : readReviewed(directory)) : [];
}

const inWords = (value: unknown): string =>
  Array.isArray(value)
    ? value.map(inWords).join('; ')
    : isData(value)
      ? Object.entries(value)
          .map(([name, inner]) => `${name} ${inWords(inner)}`)
          .join(', ')
      : String(value);

/** A regime's facts, keyed like "regulator, limits". Leaves out `id`, `basis` and `checked`. */
function factsOf({ rules, ...regime }: Regime): Map<string, string> {
  const facts = [
    ...Object.entries(regime),
    ...rules.flatMap((rule) =>
      Object.entries(rule).map(([name, value]) => [`${rule.id}, ${name}`, value] as const),
    ),
  ];
  return new Map(
    facts
      .filter(([name]) => !/\b(id|basis|checked)$/.test(name))
      .map(([name, value]) => [name, inWords(value)]),
  );
}

const onlyIn = (one: Regime, other: Regime): Rule[] =>
  one.rules.filter(({ id }) => !other.rules.some((rule) => rule.id === id));

function changedFacts(before: Regime, after: Regime, shown: Regime): string[] {
  const [was, now, own] = [factsOf(before), factsOf(after), factsOf(shown)];
  const said = (fact?: string): string => (fact === undefined ? 'nothing' : `"${fact}"`);
  return [...new Set([...now.keys(), ...was.keys()])]
    .filter((name) => was.get(name) !== now.get(name))
    .map((name) => {
      const kept =
        own.get(name) === now.get(name)
          ? ''
          : ` Your file overrides this, so visitors see ${said(own.get(name))}.`;
      return `${name}: was ${said(was.get(name))}, and is now ${said(now.get(name))}.${kept}`;
    });
}

function changesIn(before: Regime, after: Regime, shown: Regime): string[] {
  const [added, removed] = [onlyIn(after, before), onlyIn(before, after)];
  const without = (regime: Regime, rules: Rule[]): Regime => ({
    ...regime,
    rules: regime.rules.filter((rule) => !rules.includes(rule)),
  });
  return [
    ...added.map(({ id, title }) => `${id}: "${title}" is a new rule.`),
    ...removed.map(({ id, title }) => `${id}: "${title}" is no longer a rule.`),
    ...changedFacts(without(before, removed), without(after, added), shown),
  ];
}

/** Warns of changes to the default of each regime that the firm has edited or approved. */
export function changedRuleWarnings(
  directory: string,
  contentFiles: readonly ContentFile[],
): Problem[] {
  const page = deadlinesIn(contentFiles);
  if (!page) return [];
  const reviewed = readReviewed(directory);
  return regimesIn(page.data).flatMap((shown, index) => {
    const [before, after] = [
      reviewed[shown.id],
      regimeIn(defaultsOf(deadlinesKind.name), shown.id),
    ];
    if (before === undefined || !after) return [];
    const changes = before
      ? changesIn(before, after, shown)
      : ['The defaults now have a regime with this id, and yours lies over it.'];
    if (changes.length === 0) return [];
    const message = [
      `This release changes ${shown.name}, which you had changed or approved. Once it is reviewed, run npm run check -- --accept-rules`,
      ...changes,
    ].join('\n  - ');
    return problemAt(page, {
      path: ['tool', 'regimes', index],
      message,
      warning: `${changedRules} of ${shown.id}`,
    });
  });
}
