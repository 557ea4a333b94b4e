import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parseDocument, Scalar, visit } from 'yaml';
import { commentsAtTop } from '../engine/read/comments';
import { readEntry, type ContentFile } from '../engine/read/entry';
import { loadContent, loadEntry } from '../engine/read/load';
import { writeEntry } from '../engine/read/write';
import { pairingIn } from '../engine/translation/pairing';
import { writeTranslation } from '../engine/translation/write';
import { hasErrors } from '../content/problem';
import type { Entry } from '../content/schema/kind';
import { rewriteFile } from '../lib/replace-file';
import { convertFile } from './convert';
import { importLoosePost, importPosts } from './import';

function readsAs(yaml: string, version: '1.1' | '1.2', record: unknown): boolean {
  const document = parseDocument(yaml, { version });
  if (document.errors.length + document.warnings.length > 0) return false;
  visit(document, {
    // Drop the newline that YAML adds to the end of a `|` or `>` block.
    Scalar(_, node) {
      const isBlock = node.type === Scalar.BLOCK_LITERAL || node.type === Scalar.BLOCK_FOLDED;
      if (isBlock && typeof node.value === 'string') node.value = node.value.replace(/\n$/, '');
    },
  });
  // YAML 1.1 reads a bare 2025-03-01 as midnight on that day. Count that as the same date.
  const json = JSON.stringify(document.toJS({ maxAliasCount: -1 }) ?? {});
  return isDeepStrictEqual(JSON.parse(json.replaceAll('T00:00:00.000Z"', '"')), record);
}

/** Whether a strict YAML parser would read the same record. */
function isClean(source: Uint8Array, record: unknown): boolean {
  const text = Buffer.from(source).toString();
  const [fields, yaml = ''] = /^---\n(.*?\n)??---\n/s.exec(text) ?? [];
  if (!fields || text.includes('\r') || !text.endsWith('\n')) return false;
  const isUtf8 = Buffer.from(text).equals(source);
  // Only a file that the reader accepts gets here, so its aliases are within the limits.
  return isUtf8 && readsAs(yaml, '1.2', record) && readsAs(yaml, '1.1', record);
}

/** The file rewritten in standard YAML. Undefined if that gives an error or changes a value. */
function cleanText(contentFile: ContentFile): string | undefined {
  const { file, kind, own: data, body, yaml } = contentFile;
  if (!yaml || contentFile.guessedEncoding) return undefined;
  // Keep comments in place if possible. If that changes a value, move them to the top.
  return [yaml, commentsAtTop(yaml)]
    .map((comments) => writeEntry(data, body, comments))
    .find((text) => {
      const again = readEntry(file, text, { as: kind });
      return (
        !hasErrors(again.problems) && again.body === body && isDeepStrictEqual(again.own, data)
      );
    });
}

/** Tidies the file at `path` if needed, and returns messages. Errors are left for the writer. */
function mendFile(path: string, found: ContentFile, encoding?: string): string[] {
  const conversion = convertFile(path, found, encoding);
  const contentFile = conversion ? loadEntry(path, found.file, found.kind) : found;
  // Skip translations: their blanks are deliberate, and `fixTranslation` rewrites them.
  const isForgiven =
    !contentFile.data?.sentences &&
    !hasErrors(contentFile.problems) &&
    !isClean(readFileSync(path), contentFile.own);
  const text = isForgiven && cleanText(contentFile);
  if (text) rewriteFile(path, text);
  return [conversion ?? [], text ? `Rewrote ${path}` : []].flat();
}

/** Fixes one file at any path. A post's images and links are resolved against `directory`. */
export function fixFile(
  path: string,
  load: () => ContentFile,
  encoding: string | undefined,
  directory: string,
): string[] {
  const { kind, language } = load();
  const imported = kind === 'post' && !language ? importLoosePost(path, directory, encoding) : [];
  return [...imported, ...mendFile(path, load(), encoding)];
}

/** Updates a translation file to list every sentence of its English original. */
function fixTranslation(
  path: string,
  original: Entry,
  { file, translation, yaml, guessedEncoding }: ContentFile,
): string[] {
  if (!translation || guessedEncoding) return [];
  const text = writeTranslation(original, translation, yaml);
  if (text === readFileSync(path, 'utf8')) return [];

  const { problems } = readEntry(file, text);
  if (hasErrors(problems)) {
    return [`Left ${path} as it is. With its English beside it: ${problems[0]?.message}`];
  }
  rewriteFile(path, text);
  return [`Updated ${path}`];
}

export function fixContent(directory: string, encoding?: string): string[] {
  const changes = importPosts(directory, encoding);
  const found = loadContent(directory);
  const mended = found.contentFiles
    .filter(({ isAllDefaults }) => !isAllDefaults)
    .flatMap((each) => mendFile(join(directory, each.file), each, encoding));
  changes.push(...mended);
  const { contentFiles } = mended.length > 0 ? loadContent(directory) : found;
  const { originalOf } = pairingIn(contentFiles);
  for (const contentFile of contentFiles.filter(({ language }) => language)) {
    const original = originalOf(contentFile);
    if (original)
      changes.push(...fixTranslation(join(directory, contentFile.file), original, contentFile));
  }
  return changes;
}
