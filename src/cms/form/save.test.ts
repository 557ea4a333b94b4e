// Review needs GitHub or GitLab, so these stand for its journeys: the form has a draft, and the site has main.
import { readFileSync } from 'node:fs';
import { contentFolder, fileWith } from '../../engine/testing/content-folder';
import { listFiles } from '../../lib/list-files';
import type { Editor } from '../editor';
import { readValues } from '../format';
import { watchSaved } from '../site/saved';
import { mistakesIn } from './mistakes';
import { checkDeletion, checkedText } from './save';

const zone = 'Europe/London';
const page = (fields: object, body = '') => fileWith('pages/a.md', fields, body);
const content = contentFolder({
  'pages/offer.md': page({}),
  'pages/linking.md': page({}, '[It](/offer)'),
});
const main = new Map(
  listFiles(content).map((file) => [`content/${file}`, readFileSync(`${content}/${file}`, 'utf8')]),
);

function draft(file: string, text: string) {
  const values = readValues(file, text, zone);
  const saved = watchSaved(() => Promise.resolve(main), []);
  const editor = {
    saved,
    zone,
    destination: {},
    sources: new Set([values._source]),
    typed: values,
  };
  return [{ file, values, isNew: false }, editor as Editor] as const;
}
const reasonOf = (saving: Promise<unknown>) =>
  saving.then(
    () => 'accepted',
    ({ cause }) => cause.message,
  );

test.each([
  ['a rename', 'pages/summer.md', page({ oldAddresses: ['/offer'] })],
  ['a picture that only its branch has', 'pages/offer.md', page({}, '![A gate](/images/gate.png)')],
])('a draft with %s can be saved again', async (_, file, text) => {
  const [form, editor] = draft(file, text);
  expect(mistakesIn(form, await editor.saved.read(), zone)).toEqual([]);
  expect(await checkedText(form, editor)).toBe(text);
});

test('a draft that links to a page that has gone is refused', async () => {
  expect(await reasonOf(checkedText(...draft('pages/new.md', page({}, '[It](/gone)'))))).toContain(
    'Body: "/gone" leads to no page',
  );
});

test('a deletion is refused only if the site needs the page', async () => {
  expect(await reasonOf(checkDeletion(...draft('pages/offer.md', page({}))))).toContain(
    '"/offer" leads to no page',
  );
  expect(await reasonOf(checkDeletion(...draft('pages/linking.md', page({}))))).toBe('accepted');
});

test('a file that was not UTF-8 is not saved with its letters lost', async () => {
  expect(await reasonOf(checkedText(...draft('pages/offer.md', page({}, 'Caf\ufffd'))))).toContain(
    'is not in UTF-8',
  );
});
