import type { SharedValues } from '../../content/values';
import type { ContentFile } from '../../engine/read/entry';
import { identityOf } from '../files';
import { lettersOf, likeliest, passageFor, passagesIn, type Passage } from './match';

/** A file that may lend words to the page, as a service does to its card. */
export interface Lender {
  file: string;
  passages: Passage[];
}

export interface Borrowed {
  file: string;
  /** The field's path in that file's form. */
  key: string;
}

/** Only English is lent. A body is shown on its own page alone, so it is left out. */
export function lendersTo(file: string, saved: ContentFile[], values: SharedValues): Lender[] {
  if (identityOf(file).language) return [];
  return saved
    .filter((each) => each.kind && !each.language && each.file !== file)
    .map((each) => ({ file: each.file, passages: passagesIn(each.data, values) }));
}

/** How much of `around` a file could have written. */
const shareOf = ({ passages }: Lender, around: string): number =>
  [...new Set(passages.map(({ letters }) => letters))]
    .filter((letters) => around.includes(letters))
    .reduce((sum, letters) => sum + letters.length, 0);

/**
 * The other file that some words came from, if any. It must hold exactly those words. Of several that
 * do, the one that holds most of what stands around them is meant, and the open form wins a tie.
 */
export function borrowedFrom(
  texts: string[],
  own: Passage[],
  lenders: Lender[],
): Borrowed | undefined {
  const [words = '', ...outer] = texts;
  const wanted = lettersOf(words);
  let holders = [{ file: '', passages: own }, ...lenders].filter(({ passages }) =>
    passages.some(({ letters }) => letters === wanted),
  );
  for (const text of outer) {
    if (holders.length < 2) break;
    const around = lettersOf(text);
    holders = likeliest(holders, (each) => shareOf(each, around));
  }
  const [holder] = holders;
  const passage = holder?.file ? passageFor(texts, holder.passages) : undefined;
  return holder && passage && { file: holder.file, key: passage.key };
}
