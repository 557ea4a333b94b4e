import { endOfDay, zoneIn } from '../content/calendar';
import { formsNamedIn } from '../content/forms';
import { isRetired } from '../content/moves';
import { nameOfFile, type Entry } from '../content/schema/kind';
import { isForm, senderIn } from './forms';
import { isWaitingList, kindNamed, kindsListedOn } from './kinds';
import { linkedFrom } from './linked';
import type { ContentFile } from './read/entry';
import { asShown } from './translation/as-shown';
import { everyEdition } from './translation/editions';
import { pairingIn } from './translation/pairing';

/** What visitors may see at one moment. The costly parts are functions. */
export interface Publication {
  /** When an English page is first public: now at the earliest, and Infinity for never. */
  dueOf(page: ContentFile): number;
  /** Whether it is public, or would be if it were not retired. */
  hasBeenPublic(page: ContentFile): boolean;
  /** The public pages and settings, in every language. */
  entries(): Entry[];
  /** Those, and the retired pages that visitors may know of: all that can give a redirect. */
  withRetired(): Entry[];
  /** The public files, without unshown translations. An image is public if one of these uses it. */
  shown(): ContentFile[];
  /** The downloads that a public page links to, and those that no page links to. */
  files(): string[];
  /** The files that a public form sends. They are never among `files`. */
  sentFiles(): string[];
  /** The next moment at which a new build would differ, though no file has changed. */
  nextChange(): number;
}

// security.txt expires 330 days after a build, so a build falls due twice a year.
const renewalMs = 180 * 24 * 3_600_000;

/** Drops a list that has no entries in its language, or whose address another page still uses. */
function withoutIdleLists(entries: Entry[]): Entry[] {
  const isInUse = (list: Entry): boolean => {
    const listed: string[] = kindsListedOn(list.kind);
    return (
      !entries.some(({ route, kind }) => route === list.route && kind !== list.kind) &&
      entries.some(({ kind, language }) => language === list.language && listed.includes(kind))
    );
  };
  return entries.filter((entry) => !isWaitingList(entry) || isInUse(entry));
}

/**
 * Decides what is public at `now`. Drafts and held or retired entries are not, nor are the lists,
 * forms, translations, images and files that only they use. `npm run dev` passes Infinity.
 */
export function publicationAt(
  now: number,
  {
    contentFiles,
    files: downloads = [],
  }: { contentFiles: readonly ContentFile[]; files?: string[] },
): Publication {
  const originals = contentFiles.filter(({ language }) => !language);
  const all = originals.flatMap(({ entry }) => entry ?? []);
  const zone = zoneIn(all);
  // An entry cannot be shown without its list, so a draft list holds them all back.
  const inDraftLists: unknown[] = originals
    .filter((page) => isWaitingList(page) && page.data?.draft === true)
    .flatMap(({ kind = '' }) => kindsListedOn(kind));

  function startOf(page: ContentFile): number {
    if (isWaitingList(page)) {
      const listed = kindsListedOn(page.kind ?? '');
      return Math.min(...originals.filter(({ kind }) => kind && listed.includes(kind)).map(dueOf));
    }
    if (isForm(page)) {
      const isShownOn = ({ data }: ContentFile): boolean =>
        formsNamedIn(data).some(({ name }) => name === nameOfFile(page.file));
      return Math.min(...originals.filter((each) => each.route && isShownOn(each)).map(dueOf));
    }
    // Use the unvalidated fields, so that an error in another field cannot publish a draft.
    const { kind, data = {} } = page;
    if (data.draft === true || inDraftLists.includes(kind)) return Infinity;
    return Math.max(now, (kind && kindNamed(kind).publicFrom?.(data, zone)) || now);
  }
  const dueOf = (page: ContentFile): number => (isRetired(page.data) ? Infinity : startOf(page));
  const hasBeenPublic = (page: ContentFile): boolean => startOf(page) <= now;
  const isDue = (page: ContentFile): boolean =>
    Boolean(page.language) || (hasBeenPublic(page) && !isRetired(page.data));

  let published: Entry[] | undefined;
  const entries = (): Entry[] =>
    (published ??= withoutIdleLists(everyEdition(contentFiles.filter(isDue))));

  const withRetired = (): Entry[] => [
    ...entries(),
    ...originals.flatMap(
      (page) => (isRetired(page.data) && hasBeenPublic(page) && page.entry) || [],
    ),
  ];

  function shown(): ContentFile[] {
    const names = new Set(entries().map(({ file }) => file));
    const { originalOf } = pairingIn(contentFiles);
    return contentFiles
      .filter(({ file }) => names.has(file))
      .map((page) => {
        const original = originalOf(page);
        return original ? asShown(page, original) : page;
      });
  }

  function files(): string[] {
    if (downloads.length === 0) return [];
    const [isOffered, isLinked] = [
      linkedFrom(shown(), contentFiles),
      linkedFrom(contentFiles, contentFiles),
    ];
    const isSent = senderIn(originals);
    return downloads.filter(
      (address) => !isSent(address) && (isOffered(address) || !isLinked(address)),
    );
  }

  const sentFiles = (): string[] => downloads.filter(senderIn(originals.filter(isDue)));

  function nextChange(): number {
    const ends = originals.filter(isDue).flatMap(({ entry }) => {
      const lastDay = entry && kindNamed(entry.kind).lastDay?.(entry.record as never);
      return lastDay ? endOfDay(lastDay, zone) : [];
    });
    const renewal = (Math.floor(now / renewalMs) + 1) * renewalMs;
    return Math.min(renewal, ...[...originals.map(dueOf), ...ends].filter((at) => at > now));
  }

  return { dueOf, hasBeenPublic, entries, withRetired, shown, files, sentFiles, nextChange };
}
