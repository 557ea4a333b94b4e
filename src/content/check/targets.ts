import type { Library } from '../compose/library';
import { composePage } from '../compose/page';
import { imageKey } from '../images/picture';
import type { Reading } from '../read/entry';
import type { Entry, PageKind } from '../schema/kinds';

/** Everything on the site that a link may point to. */
export interface Targets {
  pages: ReadonlyMap<string, Reading>;
  files: ReadonlySet<string>;
  /** These can be shown but not linked to: the originals are not published. */
  images: ReadonlySet<string>;
  /** Undefined when an error elsewhere keeps the page from being composed. */
  anchorsOf: (page: Reading) => ReadonlySet<string> | undefined;
}

const builtFiles = ['/sitemap-index.xml', '/robots.txt', '/rss.xml'];

const isImage = (file: string): boolean => file.startsWith('/images/');

export const isPage = (entry: Entry): entry is Entry<PageKind> => 'title' in entry.record;

function composeAnchors(entry: Entry, library: Library): Set<string> {
  const sections = isPage(entry) ? composePage(entry, library).sections : [];
  const ids = sections.flatMap((section) => {
    const html = section.type === 'prose' ? section.prose.html : '';
    const inProse = [...html.matchAll(/<\w[^<>]* id="([^"]*)"/g)].map(([, id]) => id);
    return [section.id, ...inProse];
  });
  const ofLayout = entry.kind === 'contact' ? ['main', 'enquiry'] : ['main'];
  return new Set([...ofLayout, ...ids.filter((id) => id !== undefined)]);
}

export function findTargets(readings: Reading[], files: string[], library?: Library): Targets {
  const anchors = new Map<Reading, Set<string>>();
  return {
    pages: new Map(readings.filter(({ route }) => route).map((page) => [page.route, page])),
    files: new Set([...builtFiles, ...files.filter((file) => !isImage(file))].map((file) => file.normalize())),
    images: new Set(files.filter(isImage).map(imageKey)),
    anchorsOf(page) {
      if (!page.entry || !library) return undefined;
      if (!anchors.has(page)) anchors.set(page, composeAnchors(page.entry, library));
      return anchors.get(page);
    },
  };
}
