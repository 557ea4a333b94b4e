import { awaitsConsent } from '../content/calendar';
import { imageKey, pictureExtension } from '../content/images/picture';
import { decoded, tidyLink } from '../content/links';
import { isRetired, moveFrom, type Moves } from '../content/moves';
import { fillValues, type SharedValues } from '../content/values';
import { didYouMean, oneOf, quote } from '../content/wording';
import { isWaitingList } from '../engine/kinds';
import type { ContentFile } from '../engine/read/entry';
import type { Reference } from '../engine/references';
import type { Targets } from './targets';

const outsideForms = /^(https?:\/\/[^\s/]+(\/.*)?|mailto:[^\s@]+@.+|tel:\+?[\d ().-]{3,}(;.*)?)$/;
// Browsers read both //host and /\host as another site.
const isLocal = (address: string): boolean => /^(#|\/(?![/\\\s]))/.test(address);

function outsideLinkMistake(address: string): string | undefined {
  if (outsideForms.test(address) && URL.canParse(address)) return undefined;
  return `${quote(address)} cannot be a link. Use a page such as /contact, or a full https:, mailto: or tel: address.`;
}

function draftInWords(page: ContentFile | undefined): string {
  if (page?.data?.draft) return `the draft ${page.file}`;
  if (!page || isWaitingList(page)) return 'a list that only drafts fill';
  return `${page.file}, in a list that is a draft`;
}

function localLinkMistake(
  address: string,
  from: ContentFile,
  targets: Targets,
  moves: Moves | undefined,
): string | undefined {
  const [, typedPath = '', typedAnchor = ''] = /^([^?#]*)[^#]*#?(.*)$/s.exec(address) ?? [];
  const [path, anchor] = [decoded(typedPath).normalize(), decoded(typedAnchor)];
  const sender = targets.senderOf(path);
  if (sender) {
    return `${quote(address)} is not published, because ${sender.file} sends it. Link to the page that shows that form.`;
  }
  if (targets.files.has(path)) return undefined;
  if (targets.images.has(imageKey(typedPath))) {
    return `${quote(address)} can be shown but not linked to. To offer a file as it is, put it in content/files/.`;
  }

  const page = path ? targets.pages.get(moveFrom(path, moves)?.page ?? path) : from;
  // A retired page's own check makes sure that it leads somewhere.
  if (page && isRetired(page.data) && targets.hasBeenPublic(page)) return undefined;
  const due = page ? targets.dueOf(page) : targets.lists.get(path) === false ? Infinity : 0;
  // An unpublished page may link to lists, such as a tag's, that will appear with it.
  const isHeld = targets.dueOf(from) > Date.now();
  if (due > targets.dueOf(from) && (page || !isHeld)) {
    if (page && due < Infinity) {
      return `${quote(address)} leads to ${page.file}, which is not published until later. Change its date, or remove the link.`;
    }
    if (page && isRetired(page.data)) {
      return `${quote(address)} leads to ${page.file}, which is retired and unpublished. Remove the link.`;
    }
    if (page && awaitsConsent(page.data ?? {})) {
      return `${quote(address)} leads to ${page.file}, which is not published until it has the client’s consent. Remove the link until then.`;
    }
    return `${quote(address)} leads to ${draftInWords(page)}, which visitors cannot see. Publish it, or remove the link.`;
  }
  if (!page) {
    if (targets.lists.has(path) || targets.mayBeList(path)) return undefined;
    if (path.startsWith('/files/')) {
      return `${quote(address)} is not a file on this site.${didYouMean(path, targets.files) || ' Put it in content/files/.'}`;
    }
    const guess = didYouMean(path, targets.pages.keys()) || ' Correct the link, or add the page.';
    return `${quote(address)} leads to no page.${guess}`;
  }
  const anchors = anchor ? targets.anchorsOf(page) : undefined;
  if (!anchors || anchors.has(anchor)) return undefined;
  return `${quote(address)} leads to no heading. Use ${oneOf([...anchors].map((id) => `#${id}`))}.`;
}

function imageMistake(
  typed: string,
  alt: string | undefined,
  { images }: Targets,
): string | undefined {
  const address = imageKey(typed);
  if (!images.has(address)) {
    const remedy =
      /^\/images\/.*\.\w+$/.test(address) && !pictureExtension.test(address)
        ? ' That kind of file cannot be shown. Save it as JPEG or PNG, and use the new name.'
        : ' Put the picture in content/images/ and write /images/ before its name.';
    return `${quote(address)} is not a picture on this site.${didYouMean(address, images) || remedy}`;
  }
  // An image field has its alt text in a field of its own.
  if (alt === undefined || alt.trim()) return undefined;
  return `${quote(address)} has no alt text. Say what it shows between the square brackets.`;
}

/** What is wrong with a link or a picture, if anything. */
export function linkMistake(
  { role, text, alt }: Reference,
  from: ContentFile,
  targets: Targets,
  values: SharedValues = new Map(),
): string | undefined {
  const filled = fillValues(text, values);
  // An unknown `${name}` is reported by the check of shared values.
  if (filled.includes('${')) return undefined;
  if (role === 'image') return imageMistake(filled, alt, targets);
  const address = tidyLink(filled, values.get('url'));
  return isLocal(address)
    ? localLinkMistake(address, from, targets, values.moves)
    : outsideLinkMistake(address);
}
