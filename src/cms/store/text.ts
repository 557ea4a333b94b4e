import { toProblem } from '../../content/problem';
import type { Entry } from '../../content/schema/kind';
import { defaultsOf } from '../../engine/defaults';
import { withoutDefaults } from '../../engine/defaults/overrides';
import { kindNamed } from '../../engine/kinds';
import { readEntry } from '../../engine/read/entry';
import { blueprintOf } from '../../engine/read/expected';
import { overDefaults } from '../../engine/read/over-defaults';
import { parseFile, type ParsedFile } from '../../engine/read/parse-file';
import { writeEntry } from '../../engine/read/write';
import { translationForm, writeTranslation } from '../../engine/translation/write';
import { valueAt } from '../../lib/records';
import { identityOf, specOf } from '../files';
import { inSchemaOrder } from '../record';

type Source = Uint8Array | string;

function parsedAs(file: string, source: Source): ParsedFile {
  const { kind, language } = identityOf(file);
  return parseFile(source, blueprintOf(kind, Boolean(language)));
}

/**
 * A file as the site's reader understands it, with its defaults. A form can fill in what is missing,
 * but it cannot show any other mistake, and would lose the words around it: such a file is not opened.
 */
export function textToEdit(file: string, source: Source = '---\n---', original?: Entry): string {
  const { translation } = original ? readEntry(file, source) : {};
  if (original && translation) return translationForm(original, translation);
  const { kind, language } = identityOf(file);
  const parsed = parsedAs(file, source);
  const { data, body } = language ? parsed : overDefaults(parsed, kind);
  const fault = parsed.faults.find(
    ({ path }) => !data || !path || valueAt(parsed.data, path) !== undefined,
  );
  if (!fault) return writeEntry(data, body);
  const { line, message } = toProblem(file, fault);
  throw new Error(`Mend content/${file} in a text editor first. Line ${line}: ${message}`);
}

/** What to store for the editor's text: no empty fields or defaults, and the comments of the file it replaces. */
export function textToStore(
  file: string,
  edited: string,
  previous?: Source,
  original?: Entry,
): string {
  const { entry, translation, body } = readEntry(file, edited, { isWhole: true });
  const comments = previous ? parsedAs(file, previous).yaml : undefined;
  if (original && translation) return writeTranslation(original, translation, comments);
  if (!entry) return edited;
  const whole = inSchemaOrder(entry.record, specOf(file));
  const record = withoutDefaults(whole, defaultsOf(entry.kind), kindNamed(entry.kind).mergedLists);
  const plain = writeEntry(record, body);
  if (!comments) return plain;
  const commented = writeEntry(record, body, comments);
  // Comments are kept only where they cost no meaning.
  const meaning = (text: string): string => JSON.stringify(readEntry(file, text).entry);
  return meaning(commented) === meaning(plain) ? commented : plain;
}
