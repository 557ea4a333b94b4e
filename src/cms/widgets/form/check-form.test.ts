import { loadContent } from '../../../engine/read/load';
import { contentFolder } from '../../../engine/testing/content-folder';
import type { Data } from '../../../lib/records';
import { linksFor, linksIn } from '../pickers/links';
import { checkForm } from './check-form';
import { withValue } from './paths';

const site = { contentFiles: loadContent(contentFolder({})).contentFiles, files: ['/files/a.pdf'] };
const head = { title: 'New', description: 'A page.' };
const check = (data: Data, file = 'pages/new.md') => checkForm(file, { ...head, ...data }, site);

test('a sound form has no mistakes', () => {
  expect(check({ body: '[Ask](/contact)', keywords: [''], hero: {} }).mistakes).toEqual([]);
});

test('a mistake is placed at its field, past the empty items that the reader skips', () => {
  const items = [{}, { label: ' ' }, { label: 'Ask', link: '/contacts' }];
  expect(check({ sections: [{ type: 'links', items }] }).mistakes).toMatchObject([
    { key: 'sections.0.heading', message: 'This is needed. Fill it in.' },
    { key: 'sections.0.items.2.link', message: expect.stringContaining('"/contact"?') },
  ]);
});

test('a mistake in the body has the line that the writer sees', () => {
  expect(check({ body: '\n\nFine.\n\n${compny}' }).mistakes).toMatchObject([
    {
      key: 'body',
      line: 5,
      message:
        '"${compny}" is not a shared value. Did you mean "${company}"? The { } button lists them. To show it as typed, put it in `backticks`.',
    },
  ]);
});

test('a link may lead to a heading that is not saved yet', () => {
  expect(check({ body: '## Fresh\n\n[Up](#fresh)' }).mistakes).toEqual([]);
});

test('the links on offer all pass the check', () => {
  const { context } = check({});
  const offered = [...linksIn(context, 'pages/new.md'), ...linksFor('/contact#', context)];
  const addresses = offered.map(({ value }) => value);
  expect(addresses).toEqual(expect.arrayContaining(['/about', '/files/a.pdf', '/contact#main']));
  expect(addresses).not.toContain('/new');
  expect(check({ body: addresses.map((to) => `[a](${to})`).join(' ') }).mistakes).toEqual([]);
});

test('a change copies only what holds it', () => {
  const before = [{ a: 'x' }, { b: 'y' }];
  const after = withValue(before, [1, 'c', 'd'], 'z') as unknown[];
  expect(after).toEqual([{ a: 'x' }, { b: 'y', c: { d: 'z' } }]);
  expect(after[0]).toBe(before[0]);
  expect(before[1]).toEqual({ b: 'y' });
});
