import { fileProblem, type Problem } from '../content/problem';
import { linkedFrom } from '../engine/linked';
import type { Content } from '../engine/read/load';

export function unlinkedFileWarnings({ files, contentFiles }: Content): Problem[] {
  if (files.length === 0) return [];
  const isLinked = linkedFrom(contentFiles, contentFiles);
  const message =
    'No page links to this, so it is public now. To hold it back, link to it from a draft or a page that is dated later.';
  return files
    .filter((address) => !isLinked(address))
    .map((address) => fileProblem(address.slice(1), message, 'unlinked file'));
}
