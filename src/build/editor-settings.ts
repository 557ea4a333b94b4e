import { join } from 'node:path';
import type { Destination, EditorSettings, Translatable } from '../cms/settings';
import { entriesOf } from '../content/schema/kind';
import { siteKind } from '../content/schema/site';
import { publicationAt } from '../engine/publication';
import { loadContent } from '../engine/read/load';
import { listFiles } from '../lib/list-files';

function otherFiles(root: string, destination: Destination): string[] {
  // On disk, the media library does not look into folders. On GitHub it sees every file.
  const own = 'repo' in destination ? [] : listFiles(join(root, 'content'));
  const nested = own.filter((file) => /^(images|files)\/.*\//.test(file));
  return [...listFiles(join(root, 'static')), ...nested].map((file) => `/${file}`);
}

// A language that is switched off is listed too, so that it can be prepared.
function translatable(root: string, destination: Destination): Translatable {
  const content = loadContent(join(root, 'content'), { englishOnly: true });
  const [site] = entriesOf(siteKind, content.entries);
  const now = 'repo' in destination ? Date.now() : Infinity;
  const { dueOf } = publicationAt(now, content);
  const named = content.contentFiles.filter((page) => dueOf(page) <= now);
  return {
    languages: site?.record.languages?.map(({ code }) => code) ?? [],
    files: named.map(({ file }) => file),
  };
}

/** Anyone can read a hosted editor's script, so it names nothing that is not public. */
export const editorSettings = (root: string, destination: Destination): EditorSettings => ({
  destination,
  otherFiles: otherFiles(root, destination),
  translatable: translatable(root, destination),
});
