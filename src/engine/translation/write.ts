import type { Document } from 'yaml';
import type { Entry } from '../../content/schema/kind';
import { siteKind } from '../../content/schema/site';
import { commentsAtTop } from '../read/comments';
import { writeEntry } from '../read/write';
import { compare, inStep } from './compare';
import type { Translation } from './schema';

type Words = Omit<Translation, 'file'>;

const statusOf = ({ words }: Words): string => words.translation ?? 'unreviewed';

/** The text to save. It omits default translations, and site.md's untranslated optional fields. */
export function writeTranslation(original: Entry, words: Words, replaced?: Document): string {
  const { rows, unused } = compare(original, words);
  const own = rows.filter(
    ({ state, isDefault }) =>
      !isDefault && (original.kind !== siteKind.name || state !== 'optional'),
  );
  const sentences = inStep({ rows: own, unused });
  const record = { translation: statusOf(words), ...(sentences.length > 0 && { sentences }) };
  // Sentences come and go, so a comment is safe only at the top.
  return writeEntry(record, '', replaced && commentsAtTop(replaced));
}
