import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { PageView } from '../../../content/compose/view';
import { english, routeIn } from '../../../content/language/language';
import type { Entry } from '../../../content/schema/kind';
import { groupBy } from '../../../lib/group-by';
import { listFiles } from '../../../lib/list-files';
import { indexPath } from '../index-format';
import { indexFiles, type IndexedPage } from './index-files';
import { searchDocument } from './search-document';
import { synonymsIn } from './synonyms';

/** Makes `folder` hold these files and no others. One that has not changed is left alone. */
function publish(folder: string, files: Map<string, string>): void {
  for (const file of existsSync(folder) ? listFiles(folder) : []) {
    if (!files.has(file.replace(/\.(br|gz)$/, ''))) rmSync(join(folder, file));
  }
  for (const [file, text] of files) {
    const path = join(folder, file);
    if (existsSync(path) && readFileSync(path, 'utf8') === text) continue;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}

interface Indexable {
  directory: string;
  /** `file` is the path of the page's HTML, relative to `directory`. */
  pages: { view: PageView; file: string }[];
}

/** Writes an index for each language of the site. */
export function indexForSearch({ directory, pages }: Indexable, entries: Entry[]): void {
  const kinds = new Map(
    entries.map(({ route, kind, language = english.code }) => [routeIn(language, route), kind]),
  );
  const read = pages.flatMap(({ view, file }) => {
    const document = searchDocument(view, readFileSync(join(directory, file), 'utf8'));
    return document ? [{ view, document }] : [];
  });
  const documents = new Map(read.map(({ document }) => [document.link, document]));

  function indexedPage({ view, document }: (typeof read)[number]): IndexedPage {
    const inEnglish = view.chrome.languages.find(({ code }) => code === english.code);
    const original = inEnglish && documents.get(inEnglish.link);
    return { ...document, kind: kinds.get(view.route), original };
  }

  const languages = groupBy(read, ({ view }) => view.head.html.lang.replace(/-.*/, ''));
  const files = [...languages].flatMap(([code, indexed]) => {
    // Include the English synonyms, as visitors type technical terms in English in any language.
    const wanted = entries.filter(({ language = english.code }) =>
      [code, english.code].includes(language),
    );
    return [...indexFiles(code, indexed.map(indexedPage), synonymsIn(wanted))];
  });
  publish(join(directory, indexPath), new Map(files));
}
