import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parseDocument, Scalar, visit } from 'yaml';
import { commentsAtTop } from '../engine/read/comments';
import { readEntry, type Reading } from '../engine/read/entry';
import { loadContent, loadEntry } from '../engine/read/load';
import { writeEntry } from '../engine/read/write';
import { keyIn, ownKey } from '../engine/translation/editions';
import { hasErrors } from '../content/problem';
import { rewriteFile } from '../lib/replace-file';
import { convertFile } from './convert';
import { fixTranslation } from './fix-translations';
import { importLoosePost, importPosts } from './import';
import { withStockLabels } from './labels';

function readsAs(yaml: string, version: '1.1' | '1.2', record: unknown): boolean {
  const document = parseDocument(yaml, { version });
  if (document.errors.length + document.warnings.length > 0) return false;
  visit(document, {
    // YAML ends a `|` or `>` block with a line break that is no part of the writer's words.
    Scalar(_, node) {
      const isBlock = node.type === Scalar.BLOCK_LITERAL || node.type === Scalar.BLOCK_FOLDED;
      if (isBlock && typeof node.value === 'string') node.value = node.value.replace(/\n$/, '');
    },
  });
  // YAML 1.1 takes a bare 2025-03-01 for that day's midnight, which is near enough.
  const json = JSON.stringify(document.toJS({ maxAliasCount: -1 }));
  return isDeepStrictEqual(JSON.parse(json.replaceAll('T00:00:00.000Z"', '"')), record);
}

/** Whether a tool with no forgiveness would find the same record. */
function isClean(source: Uint8Array, record: unknown): boolean {
  const text = Buffer.from(source).toString();
  const yaml = /^---\n(.*?\n)---\n/s.exec(text)?.[1];
  if (!yaml || text.includes('\r') || !text.endsWith('\n')) return false;
  const isUtf8 = Buffer.from(text).equals(source);
  // Only a file that the reader accepts gets here, so its aliases are within the limits.
  return isUtf8 && readsAs(yaml, '1.2', record) && readsAs(yaml, '1.1', record);
}

/** The file's text with these fields, unless it would have an error or another meaning. */
function textWith(data: unknown, reading: Reading): string | undefined {
  const { file, kind, body, yaml } = reading;
  if (!yaml || reading.guessedEncoding) return undefined;
  // Comments keep their places unless that changes a meaning.
  return [yaml, commentsAtTop(yaml)]
    .map((comments) => writeEntry(data, body, comments))
    .find((text) => {
      const again = readEntry(file, text, kind);
      return (
        !hasErrors(again.problems) && again.body === body && isDeepStrictEqual(again.data, data)
      );
    });
}

/** Mends the file at `path` if it needs it, and says what it did. An error is left for its writer. */
function mendFile(path: string, load: () => Reading, encoding?: string): string[] {
  const conversion = convertFile(path, load(), encoding);
  const reading = load();
  // A list of sentences has blanks on purpose, and is rewritten beside its English.
  const isForgiven =
    !reading.data?.sentences &&
    !hasErrors(reading.problems) &&
    !isClean(readFileSync(path), reading.data);
  const text = isForgiven && textWith(reading.data, reading);
  if (text) rewriteFile(path, text);
  return [conversion ?? [], text ? `Rewrote ${path}` : []].flat();
}

/** Mends one file that may lie anywhere. A post finds its pictures and links in `directory`. */
export function fixFile(
  path: string,
  load: () => Reading,
  encoding: string | undefined,
  directory: string,
): string[] {
  const { kind, language } = load();
  const imported = kind === 'post' && !language ? importLoosePost(path, directory, encoding) : [];
  return [...imported, ...mendFile(path, load, encoding)];
}

/** Gives an English file its labels, and brings its translations into step with it. */
function fixWithTranslations(
  directory: string,
  original: Reading,
  translations: Reading[],
): string[] {
  const { file, kind = '', route, body, problems } = original;
  const path = join(directory, file);
  const { data, added } = withStockLabels(original);
  const changes: string[] = [];
  let after = original.entry;
  if (added.length > 0) {
    // Any other error may stand for words that the reader left out, such as a field given twice.
    const isSafe =
      problems.length <= added.length && problems.every(({ field }) => added.includes(field));
    const text = isSafe && textWith(data, original);
    // A translation in format 1 can be paired only with the English as it now stands.
    const stuck = text ? translations.find(({ translation }) => !translation) : original;
    if (stuck || !text)
      return [`Added no labels to ${file}: first mend ${join(directory, stuck?.file ?? file)}`];
    rewriteFile(path, text);
    changes.push([`Updated ${path}`, ...added.map((name) => `  Added ${name}`)].join('\n'));
    after = readEntry(file, text).entry;
  }
  if (!after) return changes;
  const english = { before: { kind, file, route, body, record: original.data ?? {} }, after };
  return [...changes, ...translations.flatMap((each) => fixTranslation(directory, english, each))];
}

export function fixContent(directory: string, encoding?: string): string[] {
  const changes = importPosts(directory, encoding);
  for (const { file } of loadContent(directory).readings) {
    const path = join(directory, file);
    changes.push(...mendFile(path, () => loadEntry(path, file), encoding));
  }
  const { readings } = loadContent(directory);
  const translated = readings.filter(({ language }) => language);
  for (const original of readings.filter(({ data, language }) => data && !language)) {
    const translations = translated.filter(
      (each) => ownKey(each) === keyIn(each.language ?? '', original),
    );
    changes.push(...fixWithTranslations(directory, original, translations));
  }
  return changes;
}
