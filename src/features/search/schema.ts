import type { z } from 'zod';
import { action, group, line, list, text } from '../../content/schema/fields';
import { head, layout } from '../../content/schema/pages';

const counted = '{count} becomes the number.';

const tool = group('Search', {
  field: line('Name of the field', 'Read out by screen readers.'),
  placeholder: line('Hint in the empty field'),
  submit: line('Name of the button', 'Read out by screen readers.'),
  suggest: line('Before the suggestions'),
  suggestions: list('Suggested searches', line('Search')).optional(),
  searching: line('While searching'),
  found: group('Number of results', {
    one: line('For one', counted),
    two: line('For two', 'Only for a language with such a form.').optional(),
    few: line('For a few', 'Only for a language with such a form.').optional(),
    many: line('For many', 'Only for a language with such a form.').optional(),
    other: line('For any other number', counted),
  }),
  results: line('Heading of the results'),
  corrected: line('After a misspelling', '{query} becomes the search with its spelling mended.'),
  ignored: line('After a word that no page has', '{query} becomes that word.'),
  keys: text('Help with the keyboard'),
  more: line('Button for more results'),
  nothing: group('When nothing matches', {
    status: line('Under the field'),
    heading: line('Heading', '{query} becomes what the visitor typed.'),
    text: text('Text'),
    action,
  }),
  failed: group('When search cannot load', {
    status: line('Under the field'),
    heading: line('Heading'),
    text: text('Text'),
    retry: line('Button'),
    unbuilt: text('Text under npm run dev'),
  }),
  noScripts: text('Without JavaScript'),
});

const commas = 'Words or phrases, with commas between them.';

const synonym = group('Synonym', {
  words: line('What visitors type', commas),
  means: line('What the site calls it', `${commas} Each must be on a page, word for word.`),
});

export const search = group('Search page', {
  ...head,
  tool,
  synonyms: list('Synonyms', synonym).optional(),
  // Unused, but older content has it.
  urgent: list(
    'Words of an emergency',
    line('Words'),
    'No longer used: every search shows the hotline.',
  ).optional(),
  ...layout,
});

export type SearchRecord = z.infer<typeof search>;
export type SearchWords = z.infer<typeof tool>;
