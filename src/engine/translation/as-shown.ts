import type { FieldPath } from '../../content/problem';
import type { Entry } from '../../content/schema/kind';
import type { ContentFile } from '../read/entry';
import { isShown, type Row } from './compare';
import { comparisonOf } from './merge';
import type { Pair, Translation } from './schema';

export function pathOf(pair: Pair | undefined, { words }: Translation): FieldPath {
  const index = pair ? (words.sentences?.indexOf(pair) ?? -1) : -1;
  return index < 0 ? [] : ['sentences', index, 'translation'];
}

const known = new WeakMap<Row[], ContentFile>();

/** A translation with only the text that visitors see. Unused sentences may have dead links. */
export function asShown(contentFile: ContentFile, original: Entry): ContentFile {
  const { translation, lineOf } = contentFile;
  if (!translation) return contentFile;
  const { rows } = comparisonOf(original, translation);
  const shown = known.get(rows) ?? {
    ...contentFile,
    body: '',
    copy: rows
      .filter((row) => isShown(row) && !row.isDefault)
      .map(({ pair, text, translation: words = '' }) => {
        const path = pathOf(pair, translation);
        const kind = text.kind === 'markdown' ? 'markdown' : 'text';
        return { kind, path, line: lineOf(path), text: words };
      }),
  };
  known.set(rows, shown);
  return shown;
}
