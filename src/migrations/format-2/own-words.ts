import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { Entry } from '../../content/schema/kind';
import { defaultsOf } from '../../engine/defaults';
import { withDefaults, withoutDefaults } from '../../engine/defaults/overrides';
import { kindNamed } from '../../engine/kinds';
import { compare } from '../../engine/translation/compare';
import type { Pair } from '../../engine/translation/schema';
import { isData, valueAt, type Data } from '../../lib/records';

/** What a release copied into every firm's files, by kind. */
interface Stock {
  en: Partial<Record<string, Data>>;
  /** Each sentence: its English, a line break and its Arabic. */
  ar: Partial<Record<string, string[]>>;
}

let releases: Stock[] | undefined;

/** The stock of releases 21813ea and 451aa53. It never changes, so it is gzipped: use zcat. */
const stockOfReleases = (): Stock[] =>
  (releases ??= JSON.parse(
    gunzipSync(readFileSync('src/migrations/format-2/stock.json.gz')).toString(),
  ) as Stock[]);

/** The stock's labels, which `--fix` always restored. Omits lists, which a firm could delete. */
const labelsOf = (stock: Data): Data =>
  JSON.parse(
    JSON.stringify(stock, (name, value: unknown) =>
      Array.isArray(value) || name === 'notCovered' ? undefined : value,
    ),
  ) as Data;

const pathsIn = (value: unknown): string[][] =>
  isData(value)
    ? Object.entries(value).flatMap(([name, inner]) =>
        pathsIn(inner).map((path) => [name, ...path]),
      )
    : [[]];

/** An older file had to hold every label. One that is already migrated holds few. */
function isOld(record: Data, stock: Data): boolean {
  const labels = pathsIn(labelsOf(stock));
  return (
    !record.defaults && labels.filter((path) => valueAt(record, path)).length > labels.length / 2
  );
}

function textsIn(record: Data): Set<string> {
  const texts = new Set<string>();
  JSON.stringify(record, (name, value: unknown) => {
    if (typeof value === 'string') texts.add(`${name} ${value}`);
    return value;
  });
  return texts;
}

/** Scores how well a file matches a release. Upgrades added labels, so it goes mainly by rules. */
function likeness(record: Data, stock: Data): number {
  const [own, labels] = [textsIn(record), textsIn(labelsOf(stock))];
  const shared = [...textsIn(stock)].filter((text) => own.has(text));
  const lacking = pathsIn(labelsOf(stock)).filter((path) => !valueAt(record, path));
  return shared.filter((text) => !labels.has(text)).length - Math.min(lacking.length, 1) / 2;
}

/** The fields that the firm wrote or changed, and the stock that it started from, if the file held any. */
export function ownFields(kind: string, record: Data): { own: Data; stock?: Data } {
  const stocks = stockOfReleases().flatMap(({ en }) => (en[kind] ? [en[kind]] : []));
  const [stock, other = {}] = stocks.sort((a, b) => likeness(record, b) - likeness(record, a));
  if (!stock || !isOld(record, stock)) return { own: record };

  const { mergedLists } = kindNamed(kind);
  const ownLabels = { ...withoutDefaults(record, labelsOf(other)), defaults: undefined };
  const whole = withDefaults(ownLabels, labelsOf(stock)).record;
  const changed = withoutDefaults(whole, stock, mergedLists);
  const corrected = withDefaults(changed, defaultsOf(kind), mergedLists).record;
  return { own: withoutDefaults(corrected, defaultsOf(kind), mergedLists), stock };
}

/** Drops the stock pairs that the defaults now cover, or whose English is no longer used. */
export function ownPairs(pairs: Pair[], original: Entry, language: string): Pair[] {
  const stock = new Set(stockOfReleases().flatMap(({ ar }) => ar[original.kind] ?? []));
  const isOwn = ({ english, translation }: Pair): boolean =>
    !stock.has(`${english}\n${translation}`);
  // If the firm changed one of two identical sentences, keep both pairs so the other is unchanged.
  const needed = new Set(
    [
      ...compare(original, { language, words: {} }).rows.filter(({ isDefault }) => !isDefault),
      ...pairs.filter((pair) => pair.translation && isOwn(pair)),
    ].map(({ english }) => english),
  );
  return pairs.filter((pair) => needed.has(pair.english));
}
