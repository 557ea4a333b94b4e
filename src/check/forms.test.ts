import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { publicationAt } from '../engine/publication';
import { writeEntry } from '../engine/read/write';
import { contentFolder, fileWith, type Files } from '../engine/testing/content-folder';
import { checkContent, checkSite, formatProblems } from '.';

const email = { name: 'email', type: 'email', label: 'Email', required: true };
const section = { type: 'form', form: 'paper' };

const folderWith = (form: object = {}, page: object = {}, more: Files = {}) =>
  contentFolder({
    'forms/paper.md': writeEntry(
      { heading: 'Paper', fields: [email], sends: '/files/paper.pdf', ...form },
      '',
    ),
    'pages/offer.md': fileWith('pages/offer.md', { sections: [section], ...page }),
    'files/paper.pdf': 'PDF',
    ...more,
  });

const errorsIn = (folder: string) =>
  checkContent(folder)
    .problems.filter(({ warning }) => !warning)
    .map(({ message }) => message);

test('two sound forms have no problems', () => {
  const other = { 'forms/poll.md': writeEntry({ heading: 'Poll', fields: [email] }, '') };
  expect(checkContent(folderWith({}, {}, other)).problems).toEqual([]);
});

test.each([
  [
    { fields: [email, { ...email, type: 'txet' }] },
    /"txet" is not a type of field. Did you mean "text"/,
  ],
  [{ fields: [email, email] }, /already has a field named "email"/],
  [{ fields: [email, { ...email, name: 'job title' }] }, /cannot be a field’s name/],
  [{ fields: [email, { ...email, name: 'topic' }] }, /keeps the name "topic"/],
  [{ fields: [email, { name: 'size', type: 'choice', label: 'Size' }] }, /needs "options"/],
  [{ fields: [{ ...email, required: false }] }, /an email field with "required: true"/],
  [{ inbox: 'marketing' }, /is not an email address/],
  [{ then: '/abuot' }, /leads to no page. Did you mean "\/about"/],
  [{ then: 'https://other.example' }, /is not a page of this site/],
  [{ sends: '/files/papre.pdf' }, /Did you mean "\/files\/paper.pdf"/],
  [{ sends: '/files/paper.pdf#page=2' }, /is not a file in content\/files/],
])('a form with %j gets one message', (form, message) => {
  expect(errorsIn(folderWith(form))).toEqual([expect.stringMatching(message)]);
});

test.each([
  [{ sections: [{ ...section, form: 'papre' }] }, /"papre" is not a form. Did you mean "paper"/],
  [{ sections: [section, section] }, /already on this page/],
  [
    { hero: { actions: [{ label: 'Read', link: '/files/paper.pdf' }] } },
    /forms\/paper.md sends it/,
  ],
])('a page with %j gets one message', (page, message) => {
  expect(errorsIn(folderWith({}, page))).toEqual([expect.stringMatching(message)]);
});

test('a file in static/, which is always public, cannot be sent', () => {
  const folder = folderWith({}, {}, { 'files/paper.pdf': null });
  mkdirSync(join(folder, '../static/files'), { recursive: true });
  writeFileSync(join(folder, '../static/files/paper.pdf'), 'PDF');
  expect(errorsIn(folder)).toEqual([expect.stringMatching(/is not a file in content\/files/)]);
});

test('a file cannot be sent in direct mode', async () => {
  const { problems } = await checkSite(folderWith(), { GATSBY_EMAIL_MODE: 'direct' });
  expect(formatProblems(problems)).toMatch(/forms\/paper\.md.*sends\n {2}In direct mode/);
});

test('a sent file is never public, and is sent only while a public page shows its form', () => {
  const filesOf = (folder: string) => {
    const publication = publicationAt(Date.now(), checkContent(folder));
    return [publication.files(), publication.sentFiles()];
  };
  expect(filesOf(folderWith())).toEqual([[], ['/files/paper.pdf']]);
  expect(filesOf(folderWith({}, { draft: true }))).toEqual([[], []]);
  expect(filesOf(folderWith({}, { sections: undefined }))).toEqual([[], []]);
});

test('a whole campaign can wait as drafts, but its thank-you page must be published with it', () => {
  const thanks = { 'pages/thanks.md': fileWith('pages/thanks.md', { draft: true }) };
  expect(errorsIn(folderWith({ then: '/thanks' }, { draft: true }, thanks))).toEqual([]);
  expect(errorsIn(folderWith({ then: '/thanks' }, {}, thanks))).toEqual([
    expect.stringMatching(/leads to the draft pages\/thanks.md/),
  ]);
});
