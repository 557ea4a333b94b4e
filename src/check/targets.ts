import type { SiteContext } from '../content/compose/site-context';
import { imageKey } from '../content/images/picture';
import type { Entry } from '../content/schema/kind';
import { valuesIn } from '../content/values';
import { composeEntry, furtherPagesIn } from '../engine/compose';
import { definitions, hasItsList, isWaitingList, kindNamed, kindsListedOn } from '../engine/kinds';
import { senderIn } from '../engine/forms';
import { byAnyAddress } from '../engine/moves';
import { publicationAt } from '../engine/publication';
import type { ContentFile } from '../engine/read/entry';
import { formNamesIn } from './forms';

/** Everything on the site that a link may point to. */
export interface Targets {
  pages: ReadonlyMap<string, ContentFile>;
  /** When visitors can first see a page: now at the earliest, and never if a draft or retired. */
  dueOf: (page: ContentFile) => number;
  /** Whether a page is public, or would be if it were not retired. */
  hasBeenPublic: (page: ContentFile) => boolean;
  /** Generated pages, such as a tag's, each with whether it is public now. */
  lists: ReadonlyMap<string, boolean>;
  /** Whether the address may be a generated page of an entry that has an error. */
  mayBeList: (path: string) => boolean;
  /** The page at each address, or else the first to list it as an old one. In lower case. */
  owners: ReadonlyMap<string, Entry>;
  files: ReadonlySet<string>;
  /** The form that sends a file, which is then not published at its own address. */
  senderOf: (address: string) => ContentFile | undefined;
  forms: string[];
  /** These can be shown but not linked to: the originals are not published. */
  images: ReadonlySet<string>;
  /** Undefined when an error elsewhere keeps the page from being composed. */
  anchorsOf: (page: ContentFile) => ReadonlySet<string> | undefined;
}

/** What every build writes. */
export const builtFiles: string[] = [
  '/sitemap-index.xml',
  '/robots.txt',
  '/.well-known/security.txt',
  '/manifest.webmanifest',
  ...definitions.flatMap(({ feed, waitsForEntries }) => (waitsForEntries ? [] : (feed ?? []))),
];

const isImage = (file: string): boolean => file.startsWith('/images/');

const htmlIn = (value: unknown): string =>
  Object.entries(typeof value === 'object' ? (value ?? {}) : {})
    .map(([key, inner]) => (key === 'html' ? String(inner) : htmlIn(inner)))
    .join('');

function composeAnchors(entry: Entry, listed: Entry[], siteContext: SiteContext): Set<string> {
  // Compose with no date, so that a vacancy's closing never fails a build.
  const sections = entry.route
    ? composeEntry(entry, { ...siteContext, today: () => '' }, { listed }).sections
    : [];
  const ids = sections.flatMap((section) => {
    const html = htmlIn(section);
    const inProse = [...html.matchAll(/<\w[^<>]* id="([^"]*)"/g)].map(([, id]) => id);
    return [section.id, ...inProse];
  });
  const { anchors = [] } = kindNamed(entry.kind);
  return new Set(['main', ...anchors, ...ids.filter((id) => id !== undefined)]);
}

export function findTargets(
  contentFiles: ContentFile[],
  files: string[],
  siteContext?: SiteContext,
): Targets {
  const anchors = new Map<ContentFile, Set<string>>();
  const entries = contentFiles.flatMap(({ entry }) => entry ?? []);
  const listsIn = (shown: Entry[], published: boolean) =>
    furtherPagesIn(shown).map(({ generated }) => [generated.route, published] as const);
  const now = Date.now();
  const { dueOf, hasBeenPublic } = publicationAt(now, { contentFiles });
  const published = contentFiles.flatMap((page) => (dueOf(page) <= now && page.entry) || []);
  const inUse = new Set(contentFiles.map(({ kind }) => kind));
  const lists = contentFiles.filter(
    (page) => isWaitingList(page) && kindsListedOn(page.kind ?? '').some((kind) => inUse.has(kind)),
  );
  const pages = [...lists, ...contentFiles.filter((page) => page.route && !isWaitingList(page))];
  const feeds = lists.flatMap(
    (list) => (dueOf(list) <= now && kindNamed(list.kind ?? '').feed) || [],
  );
  const unknownLists = contentFiles
    .flatMap(({ kind, entry }) => (kind && !entry ? (kindNamed(kind).reserves ?? []) : []))
    .map((address) => address.replace(/(\/\*)?$/, '/'));
  return {
    mayBeList: (path) => unknownLists.some((start) => path.startsWith(start)),
    lists: new Map([...listsIn(entries, false), ...listsIn(published, true)]),
    owners: byAnyAddress(
      pages.flatMap(({ entry }) => entry ?? []),
      valuesIn(entries),
    ),
    dueOf,
    hasBeenPublic,
    senderOf: senderIn(contentFiles),
    forms: formNamesIn(contentFiles),
    pages: new Map(pages.map((page) => [page.route, page])),
    files: new Set(
      [...builtFiles, ...feeds, ...files.filter((file) => !isImage(file))].map((file) =>
        file.normalize(),
      ),
    ),
    images: new Set(files.filter(isImage).map(imageKey)),
    anchorsOf(page) {
      if (!page.entry || !siteContext || !hasItsList(page.entry, siteContext.shared))
        return undefined;
      if (!anchors.has(page)) anchors.set(page, composeAnchors(page.entry, entries, siteContext));
      return anchors.get(page);
    },
  };
}
