import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { hasErrors } from '../content/problem';
import type { Entry } from '../content/schema/kind';
import { readEntry, type Reading } from '../engine/read/entry';
import { compare, inStep } from '../engine/translation/compare';
import { isFormat1, pairsOf } from '../engine/translation/format-1/pairs';
import type { Pair, Translation } from '../engine/translation/schema';
import { writeTranslation } from '../engine/translation/write';
import { rewriteFile } from '../lib/replace-file';
import { englishAt } from './english-history';
import { stockPairs } from './labels';

/** `before` is the English as it was found, and `after` has any labels that it has just gained. */
interface English {
  before: Entry;
  after: Entry;
}

function pairsFor({ before, after }: English, translation: Translation, directory: string): Pair[] {
  const { words, language } = translation;
  const then = isFormat1(translation) && englishAt(words.translatedFrom, before, directory);
  const stock = stockPairs(after, language);
  return inStep(compare(after, pairsOf(then || before, translation))).map((pair) => {
    const same = stock.find(
      ({ place, english }) => place === pair.place && english === pair.english,
    );
    return { ...pair, translation: pair.translation || same?.translation };
  });
}

/** Brings a translation's file into step with its English, and says what it did. */
export function fixTranslation(directory: string, english: English, reading: Reading): string[] {
  const { file, translation, yaml, guessedEncoding } = reading;
  if (!translation || guessedEncoding) return [];
  const path = join(directory, file);
  const pairs = pairsFor(english, translation, directory);
  const text = writeTranslation(english.after, translation.words.translation, pairs, yaml);
  if (text === readFileSync(path, 'utf8')) return [];

  const { problems } = readEntry(file, text);
  if (hasErrors(problems))
    return [`Left ${path} as it is. With its English beside it: ${problems[0]?.message}`];
  rewriteFile(path, text);
  return [`${isFormat1(translation) ? 'Converted' : 'Updated'} ${path}`];
}
