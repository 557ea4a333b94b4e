import { withoutIsolates } from '../../../content/language/isolate';
import type { Entry } from '../../../content/schema/kind';
import type { Synonym } from '../index-format';
import { searchKind } from '../kind';
import type { SearchRecord } from '../schema';

const phrasesIn = (line: string): string[] =>
  withoutIsolates(line)
    .split(/[,،]/)
    .map((phrase) => phrase.trim())
    .filter(Boolean);

/** The synonyms that the search pages among these entries list. */
export const synonymsIn = (entries: Entry[]): Synonym[] =>
  entries
    .filter(({ kind }) => kind === searchKind.name)
    .flatMap(({ record }) => (record as SearchRecord).synonyms ?? [])
    .map(({ words, means }) => ({ words: phrasesIn(words), means: phrasesIn(means) }));
