import { join } from 'node:path';
import type { Destination, EditorSettings } from '../cms/settings';
import { zoneIn } from '../content/calendar';
import { entriesOf } from '../content/schema/kind';
import { siteKind } from '../content/schema/site';
import { publicationAt } from '../engine/publication';
import { loadContent } from '../engine/read/load';
import { listFiles } from '../lib/list-files';
import { slugOf } from '../lib/slug';
import { fixedFiles } from '../cms/files';

/** Sveltia finds a main page only by its exact name, and any other only by .md in its exact folder. */
function isOdd(file: string): boolean {
  const [, folder = '', name = ''] = /^(.*\/)?(.*)\.\w+$/.exec(file) ?? [];
  const plain = `${folder.toLowerCase()}${slugOf(name)}.md`;
  return file !== (fixedFiles.includes(plain) ? plain : `${folder.toLowerCase()}${name}.md`);
}

/** If site.md has an error the editor still opens, so that it can be mended. */
export function editorSettings(root: string, destination: Destination): EditorSettings {
  const content = loadContent(join(root, 'content'), { englishOnly: true });
  const site = entriesOf(siteKind, content.entries)[0]?.record;
  const now = 'repo' in destination ? Date.now() : Infinity;
  const { dueOf } = publicationAt(now, content);
  const nameable = content.contentFiles.filter((page) => dueOf(page) <= now);
  return {
    destination,
    company: site?.company ?? 'Editor',
    zone: zoneIn(content.entries),
    // A language that is switched off is listed too, so that it can be prepared.
    languages: site?.languages?.map(({ code }) => code) ?? [],
    oddFiles: nameable.map(({ file }) => file).filter(isOdd),
    staticFiles: listFiles(join(root, 'static')).map((file) => `/${file}`),
  };
}
