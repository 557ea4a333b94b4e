import { inEnglish } from '../../content/language/isolate';
import { englishNote, headingNote } from '../../content/markdown/notes';
import type { FieldPath } from '../../content/problem';
import type { Entry } from '../../content/schema/kind';
import { fillValues, type SharedValues } from '../../content/values';
import { groupBy } from '../../lib/group-by';
import { valueAt, type Data } from '../../lib/records';
import { compare, isShown, type Comparison, type Row } from './compare';
import type { Translation } from './schema';
import { fitted, withWords } from './sentences';

// Cached, because the editor compares the same files on each keystroke and each save.
const known = new WeakMap<Translation, { original: Entry; comparison: Comparison }>();

export function comparisonOf(original: Entry, translation: Translation): Comparison {
  const last = known.get(translation);
  if (last?.original === original) return last.comparison;
  const comparison = compare(original, translation);
  known.set(translation, { original, comparison });
  return comparison;
}

function wordsFor(row: Row, values: SharedValues): string {
  const { text, english, translation = '', title, start, end } = row;
  if (isShown(row)) {
    return fitted(translation, row) + (title ? headingNote(fillValues(title, values)) : '');
  }
  const typed = text.english.slice(start, end);
  if (row.state === 'optional') return typed;
  return text.kind === 'markdown' ? typed + englishNote : inEnglish(fillValues(english, values));
}

function setAt(record: Data, path: FieldPath, value: unknown): void {
  const holder = valueAt(record, path.slice(0, -1)) as Data;
  holder[String(path.at(-1))] = value;
}

/** The English file with a translation's words in it. `values` are the English ones. */
export function merge(original: Entry, translation: Translation, values: SharedValues): Entry {
  const byText = groupBy(comparisonOf(original, translation).rows, ({ text }) => text);

  const record = JSON.parse(JSON.stringify(original.record)) as Data;
  let { body } = original;
  for (const [text, rows] of byText) {
    if (rows.every(({ state }) => state === 'optional')) continue;
    const words = withWords(
      text,
      rows.map((row) => [row, wordsFor(row, values)]),
    );
    if (text.path.length === 0) body = words;
    else setAt(record, text.path, text.kind === 'lines' ? words.split(/\s*\n\s*/) : words);
    if (/^sections\.\d+\.heading$/.test(text.place)) {
      setAt(record, text.path.with(-1, 'englishHeading'), fillValues(text.english, values));
    }
  }
  return { ...original, file: translation.file, language: translation.language, record, body };
}
