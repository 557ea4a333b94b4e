import { copyComments } from '../../content/read/comments';
import { readDraft } from '../../content/read/draft';
import { readEntry } from '../../content/read/entry';
import { toProblem, type FieldPath } from '../../content/read/problem';
import { joinFrontmatter, toYamlDocument, writeEntry } from '../../content/read/write';
import type { Data } from '../decap';
import { identityOf, specOf } from '../files';
import { inSchemaOrder } from '../record';

type Source = Uint8Array | string;

const valueAt = (data: unknown, path: FieldPath): unknown =>
  path.reduce((value, step) => (value as Data | undefined)?.[step], data);

/**
 * A file as the site's reader understands it. A form can fill in what is missing, but it cannot
 * show any other mistake, and would lose the words around it: such a file is not opened.
 */
export function textToEdit(file: string, source: Source): string {
  const { data, body, faults } = readDraft(source, identityOf(file).kind);
  const fault = faults.find(({ path }) => !data || !path || valueAt(data, path) !== undefined);
  if (!fault) return writeEntry(data, body);
  const { line, message } = toProblem(file, fault);
  throw new Error(`Mend content/${file} in a text editor first. Line ${line}: ${message}`);
}

/** What to store for the editor's text: no empty fields, and the comments of the file it replaces. */
export function textToStore(file: string, edited: string, previous?: Source): string {
  const { entry } = readEntry(file, edited);
  if (!entry) return edited;
  const { kind, body } = entry;
  const plain = writeEntry(inSchemaOrder(entry.record, specOf(kind)), body);

  const comments = previous && readDraft(previous, kind).yaml;
  if (!comments) return plain;
  const document = toYamlDocument(inSchemaOrder(entry.record, specOf(kind)));
  copyComments(comments, document);
  const commented = joinFrontmatter(document, body);
  // Comments are kept only where they cost no meaning.
  const meaning = (text: string): string => JSON.stringify(readEntry(file, text).entry);
  return meaning(commented) === meaning(plain) ? commented : plain;
}
