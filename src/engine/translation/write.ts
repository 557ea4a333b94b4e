import type { Document } from 'yaml';
import type { Entry } from '../../content/schema/kind';
import { siteKind } from '../../content/schema/site';
import { commentsAtTop } from '../read/comments';
import { writeEntry } from '../read/write';
import { compare, inStep } from './compare';
import type { Pair, TranslationRecord } from './schema';

type Status = TranslationRecord['translation'];

/** What the editor opens: a place for each sentence of today's English. */
export const translationForm = (
  original: Entry,
  status: Status = 'unreviewed',
  pairs: Pair[] = [],
): string => writeEntry({ translation: status, sentences: inStep(compare(original, pairs)) }, '');

/** What is stored: the same, but the firm's name and figures stand only in site.md until translated. */
export function writeTranslation(
  original: Entry,
  status: Status = 'unreviewed',
  pairs: Pair[] = [],
  replaced?: Document,
): string {
  const sentences = inStep(compare(original, pairs)).filter(
    ({ state }) => original.kind !== siteKind.name || state !== 'optional',
  );
  // Sentences come and go, so a comment is safe only at the top.
  return writeEntry({ translation: status, sentences }, '', replaced && commentsAtTop(replaced));
}
