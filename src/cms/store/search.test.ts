import { readEntry } from '../../engine/read/entry';
import { service } from '../../engine/testing/service';
import { search } from './search';

const contentFiles = Object.entries({
  'services/one.md': service(
    'summary: All about locks',
    'We test [the gate](/gate), then the wall.',
  ),
  'services/about.md': service('hero:\n  lead: Call the ${hotline}'),
}).map(([file, text]) => readEntry(file, text));

test.each([
  ['About', ['services/about.md', 'services/one.md']],
  ['hotline', ['services/about.md']],
  ['We test the gate, then the wall.', ['services/one.md']],
  ['wall locks', ['services/one.md']],
  ['wall hotline', []],
  ['?', []],
])('%s finds %j', (typed, files) => {
  expect(search(typed, contentFiles).map(({ file }) => file)).toEqual(files);
});

test('a page comes before its translation', () => {
  const translation = readEntry(
    'ar/services/one.md',
    '---\ntranslation: unreviewed\nsentences:\n  - english: All about locks\n    translation: الأقفال\n---\n',
  );
  expect(search('All about locks', [translation, ...contentFiles]).map(({ file }) => file)).toEqual(
    ['services/one.md', 'ar/services/one.md'],
  );
});
