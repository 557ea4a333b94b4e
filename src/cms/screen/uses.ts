import type { Problem } from '../../content/problem';
import { listOfPages, show } from './dialog';
import { titleOf, type Editor } from './editor';

/** Lists what keeps a file from being deleted. The list stays while the writer visits each page. */
export async function showUses(file: string, problems: Problem[], editor: Editor): Promise<void> {
  const { contentFiles } = await editor.workspace().store.snapshot();
  const notes = [...new Set(problems.map((problem) => problem.file))].map(
    (page): [string, string] => {
      const own = problems.filter((problem) => problem.file === page);
      const places = own.map(({ field, message }) => (page === file ? message : field || 'body'));
      return [page, [...new Set(places)].join('; ')];
    },
  );
  await show({
    aside: true,
    heading: `${titleOf(file, contentFiles)} was not deleted`,
    content: [
      'These pages link to it or show it. Change them, then delete it.',
      await listOfPages(notes, editor),
    ],
  });
}
