import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkContent } from '../../check';
import { writeEntry } from '../../engine/read/write';
import { bilingualFolder, drill, drillFile } from '../../engine/testing/bilingual';
import { editorOn } from '../testing/editor';

jest.setTimeout(30_000);

const file = `ar/${drillFile}`;
const problemsIn = (folder) =>
  checkContent(folder).problems.filter((problem) => problem.file === file);

test('a new translation lists the English sentences, and is current once they are filled in', async () => {
  const folder = bilingualFolder({ [file]: null });
  const editor = await editorOn(folder);
  const form = await editor.open(file);
  expect(form.translation).toBe('unreviewed');
  expect(form.sentences[0]).toEqual({ place: 'title', english: 'Drill', translation: '' });

  const sentences = form.sentences.map((each) => ({ ...each, translation: `ع ${each.english}` }));
  await editor.save(file, { ...form, sentences });
  expect((await editor.open(file)).sentences[0].translation).toBe('ع Drill');
  expect(problemsIn(folder)).toEqual([]);
});

test('an older sentence stays older until its writer clears it', async () => {
  const folder = bilingualFolder({
    [drillFile]: writeEntry({ ...drill, title: 'Fire drill' }, ''),
  });
  const editor = await editorOn(folder);
  await editor.save(file, await editor.open(file));
  expect(problemsIn(folder)).toHaveLength(1);

  const {
    sentences: [title, ...rest],
    ...form
  } = await editor.open(file);
  expect(title).toMatchObject({ english: 'Fire drill', was: 'Drill', state: 'outdated' });
  await editor.save(file, { ...form, sentences: [{ ...title, state: undefined }, ...rest] });
  expect(problemsIn(folder)).toEqual([]);
});

test('a form shows the defaults, and its file gets only what the writer changes', async () => {
  const folder = bilingualFolder({ 'lists/team.md': null });
  const editor = await editorOn(folder);
  const stored = (name) => readFileSync(join(folder, name), 'utf8');
  const english = await editor.open('lists/team.md');
  await editor.save('lists/team.md', { ...english, tool: { ...english.tool, role: 'Post' } });
  expect(stored('lists/team.md')).toBe('---\ntool:\n  role: Post\n---\n');

  const [title, ...rest] = (await editor.open('ar/lists/team.md')).sentences;
  expect(title.translation).toMatch(/^\p{sc=Arabic}/u);
  await editor.save('ar/lists/team.md', {
    sentences: [{ ...title, translation: 'أهلنا' }, ...rest],
  });
  expect(stored('ar/lists/team.md').match(/(?<=place: ).*/g)).toEqual([
    'title',
    'keywords.all',
    'tool.role',
  ]);
});
