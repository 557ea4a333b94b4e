import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { convertFile } from '../check/convert';
import { recordRules } from '../check/reviewed-rules';
import { formatProblems, toProblem } from '../content/problem';
import type { Entry } from '../content/schema/kind';
import { contentFormat, siteKind } from '../content/schema/site';
import { hasDefaults } from '../engine/defaults';
import { isSame } from '../engine/defaults/overrides';
import { kindNamed } from '../engine/kinds';
import { commentsAtTop } from '../engine/read/comments';
import { readEntry, type ContentFile } from '../engine/read/entry';
import { blueprintFor, blueprintOf } from '../engine/read/expected';
import { loadContent } from '../engine/read/load';
import { parseFile, type ParsedFile } from '../engine/read/parse-file';
import { writeEntry } from '../engine/read/write';
import { keyIn, ownKey } from '../engine/translation/pairing';
import type { TranslationRecord } from '../engine/translation/schema';
import { writeTranslation } from '../engine/translation/write';
import { deadlinesKind } from '../features/deadlines/kind';
import { Failure } from '../lib/failure';
import type { Data } from '../lib/records';
import { rewriteFile } from '../lib/replace-file';
import { englishAt } from './format-1/english-history';
import { isFormat1, pairsOf } from './format-1/pairs';
import { translationSpec } from './format-1/spec';
import { ownFields, ownPairs } from './format-2/own-words';

type OldFile = Omit<ContentFile, 'kind'> & { kind: string; old: ParsedFile & { data: Data } };

/** Reads a file without defaults. Any error but a missing field stops it, as text could be lost. */
function readOld(directory: string, contentFile: ContentFile): OldFile {
  const { file, kind = '', language } = contentFile;
  const blueprint = language ? blueprintFor(translationSpec(kind)) : blueprintOf(kind);
  const { data, ...old } = parseFile(readFileSync(join(directory, file)), blueprint);
  const faults = old.faults.filter(({ isMissing }) => !isMissing);
  if (data && faults.length === 0) return { ...contentFile, kind, old: { ...old, data } };
  const problems = formatProblems(
    faults.map((fault) => toProblem(file, fault)),
    { directory },
  );
  throw new Failure(
    `${problems}\n\nThe content was not migrated. Mend this, and run the command again.`,
  );
}

/** Comments stay beside their fields, unless a list loses items or a comment would change a meaning. */
function textOf(record: Data, { old: { body, yaml }, kind }: OldFile): string {
  const inPlace = writeEntry(record, body, yaml);
  const isSound = isSame(parseFile(inPlace, blueprintOf(kind)).data, record);
  return isSound && !kindNamed(kind).mergedLists
    ? inPlace
    : writeEntry(record, body, yaml && commentsAtTop(yaml));
}

function migrateTranslation(
  directory: string,
  { language = '', old }: OldFile,
  english: OldFile,
  migrated: string,
): string {
  const { kind, file, route } = english;
  const before: Entry = { kind, file, route, record: english.old.data, body: english.old.body };
  const written = { words: old.data, body: old.body };
  const then = isFormat1(written) && englishAt(old.data.translatedFrom, before, directory);
  const { data: record = {} } = readEntry(file, migrated);
  const after = { ...before, record };
  const sentences = ownPairs(pairsOf(then || before, written), after, language);
  const { translation } = old.data as TranslationRecord;
  return writeTranslation(after, { language, words: { translation, sentences } }, old.yaml);
}

/** Migrates format 1 or 2 content. If any file fails, only encoding conversions are saved. */
export function migrate(directory: string, encoding?: string): string[] {
  const { contentFiles } = loadContent(directory);
  const site = contentFiles.find(({ kind, language }) => kind === siteKind.name && !language);
  if (!site || site.own?.format !== undefined) return [];

  const onDisk = contentFiles.filter(({ isAllDefaults }) => !isAllDefaults);
  const changes = onDisk.flatMap(
    (each) => convertFile(join(directory, each.file), each, encoding) ?? [],
  );
  const writes = new Map<string, string>();
  let rules: Parameters<typeof recordRules> | undefined;

  for (const contentFile of onDisk.filter(({ language }) => !language)) {
    const translations = onDisk.filter(
      (each) => each.language && ownKey(each) === keyIn(each.language, contentFile),
    );
    if (translations.length === 0 && !hasDefaults(contentFile.kind ?? '')) continue;
    const english = readOld(directory, contentFile);
    const { own, stock } = ownFields(english.kind, english.old.data);
    const text = textOf(own, english);
    for (const each of translations) {
      writes.set(each.file, migrateTranslation(directory, readOld(directory, each), english, text));
    }
    if (stock) writes.set(english.file, text);
    if (stock && english.kind === deadlinesKind.name) rules = [directory, own, {}, stock];
  }
  const settings = readOld(directory, site);
  // Write site.md last: it holds the format number, so an interrupted run starts again.
  writes.set(site.file, textOf({ ...settings.old.data, format: contentFormat }, settings));

  if (rules) changes.push(...recordRules(...rules));
  for (const [file, text] of writes) {
    const path = join(directory, file);
    if (text === readFileSync(path, 'utf8')) continue;
    rewriteFile(path, text);
    changes.push(`Migrated ${path}`);
  }
  return changes;
}
