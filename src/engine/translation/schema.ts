import type { z } from 'zod';
import { choice, group, list, literal, markdown } from '../../content/schema/fields';

/** A sentence's translation, beside the English that it was made from. */
const pair = group('Sentence', {
  place: literal('Place', 'Where the English last stood. Only a hint.').optional(),
  link: literal('Link', 'Where the English last led. Only a hint.').optional(),
  english: markdown('English').optional(),
  was: markdown('The English before it changed').optional(),
  translation: markdown('Translation').optional(),
  state: choice('State', 'a state', ['outdated', 'withheld', 'optional']).optional(),
});

export const translationSchema = group('Translation', {
  translation: choice(
    'Status',
    'a status',
    ['model-translated', 'unreviewed', 'reviewed'],
    'Choose reviewed once a person who reads the language has approved every line.',
  ).optional(),
  sentences: list('Sentences', pair).optional(),
});

export type Pair = z.infer<typeof pair>;
export type TranslationRecord = z.infer<typeof translationSchema>;

/** A file in a language's folder, read and checked on its own. */
export interface Translation {
  file: string;
  language: string;
  words: TranslationRecord;
}
