import { createSearcher } from '../engine/searcher';
import { indexPath } from '../index-format';
import { indexFiles } from './index-files';

const blocks = (text) => [{ text, isHeading: false }];
const page = { link: '/ar/help', title: 'مساعدة', description: '', keywords: [] };
const files = indexFiles(
  'ar',
  [
    {
      ...page,
      blocks: blocks('اتصل على +44 20 7946 0999 عند طلب الفدية.'),
      original: { ...page, title: 'Help', blocks: blocks('Call about a ransom.') },
    },
  ],
  [],
);
const search = createSearcher('', 'ar');

beforeAll(() => {
  jest
    .spyOn(globalThis, 'fetch')
    .mockImplementation(async (to) => new Response(files.get(`${to}`.replace(indexPath, ''))));
});

test('a phone number in an Arabic excerpt keeps its order, and the right word is marked', async () => {
  expect((await search('فدية', 10)).hits[0].excerpt).toEqual([
    { text: 'اتصل على \u2066+44\u00a020\u00a07946\u00a00999\u2069 عند طلب ', marked: false },
    { text: 'الفدية', marked: true },
    { text: '.', marked: false },
  ]);
});

test('a translation is found by its English', async () => {
  expect((await search('ransom', 10)).hits).toMatchObject([{ link: '/ar/help' }]);
});
