import { compare, inStep } from '../../engine/translation/compare';
import { lostFrom, needsWork, placeInWords, retyped, settled, workOf } from './work';

const page = (title) => ({
  kind: 'service',
  file: 'services/a.md',
  route: '/services/a',
  record: { title, description: 'Thorough.' },
  body: '',
});
const translated = [
  { place: 'title', english: 'A review in 5 days', translation: 'مراجعة في 5 أيام' },
];
const titleOf = (title, pairs) =>
  inStep(compare(page(title), { language: 'ar', words: { sentences: pairs } }))[0];

it.each([
  ['A review in 5 days', 'done', false],
  ['A full review in 5 days', 'outdated', true],
  ['A review in 6 days', 'withheld', true],
])('shows the translator "%s" as %s', (title, work, isToDo) => {
  const pair = titleOf(title, translated);
  expect([workOf(pair), needsWork(pair)]).toEqual([work, isToDo]);
});

it.each(['A full review in 5 days', 'A review in 6 days'])(
  'counts "%s" as current once its translation is kept or retyped',
  (title) => {
    const marked = titleOf(title, translated);
    for (const pair of [settled(marked), retyped(marked, 'مراجعة')]) {
      expect(titleOf(title, [pair])).toEqual({
        place: 'title',
        english: title,
        translation: pair.translation,
      });
    }
  },
);

it('asks again for a translation that is emptied', () => {
  expect(workOf(retyped(translated[0], ' '))).toBe('missing');
});

it.each([
  ['sections.2.items.1.title', 'Section 2 › Item 1 › Title'],
  ['body.3.subheading', 'Body › Subheading'],
  ['tool.nextDue', 'Tool › Next due'],
  ['keywords.all', 'Keywords'],
])('names the place %s', (place, words) => {
  expect(placeInWords(place)).toBe(words);
});

it('leaves a sentence out of date when typing ends where it began', () => {
  const marked = titleOf('A review in 6 days', translated);
  expect(workOf(retyped(marked, `${marked.translation} `))).toBe('withheld');
});

it.each([
  ['Call ${hotline} in 6 days', 'اتصل خلال ٦ أيام', ['${hotline}']],
  ['See [us](/about)', 'انظر [نحن](/contact)', ['/about']],
  ['In 6 days', '', []],
])('points out what a translation of "%s" has lost', (english, translation, lost) => {
  expect(lostFrom({ english, translation })).toEqual(lost);
});
