import { folderWith } from '../testing/folder';
import { serveFolder } from '../testing/serve-folder';

const page = '<option value="none" selected="">-</option><option value="a-&amp;-b">A</option>';
const chosen = '<option value="none">-</option><option value="a-&amp;-b" selected="">A</option>';

test.each([
  ['/contact?service=a-%26-b', chosen],
  ['/ar/contact?utm_source=x&service=a-%26-b', chosen],
  ['/contact?service=unknown', page],
  ['/contact', page],
  ['/about?service=a-%26-b', page],
])('%s', async (address, expected) => {
  const names = ['contact', 'ar/contact', 'about'].map((route) => [`${route}/index.html`, page]);
  const { url } = await serveFolder(folderWith(Object.fromEntries(names)));
  const answer = await fetch(url + address);
  expect([answer.headers.get('content-type'), await answer.text()]).toEqual([
    'text/html; charset=utf-8',
    expected,
  ]);
});
