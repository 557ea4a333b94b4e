import { slug } from 'github-slugger';
import type { FileCheckContext } from '../check/context';
import { linkMistake } from '../check/links';
import { pictureExtension } from '../content/images/picture';
import { decoded } from '../content/links';
import { element, textIn } from '../content/markdown/from-html';
import { unreadFile } from '../engine/read/entry';
import { elementsIn, parseHtml, type Addresses } from './body';
import { NotBrought } from './download';
import { typeOf, type Item } from './export';
import { plainText } from './fields';
import type { Media } from './media';
import type { Note } from './notes';
import { pathOf, type OldSite } from './old-site';
import type { Place } from './places';

/** Both sites, as they will be once the import is done. */
export interface Sites {
  old: OldSite;
  media: Media;
  context: FileCheckContext;
  /** The addresses that redirects.csv already has. */
  ruled: ReadonlySet<string | undefined>;
  places: Map<Item, Place>;
  /** The page of each tag that has a published post, by its old archive. */
  archives: Map<string, string>;
}

/** The new anchor of the heading that had this id. */
function anchorIn({ fields }: Item, id: string): string | undefined {
  const heading = elementsIn(parseHtml(fields['content:encoded'] ?? ''), /^h\d$/).find((each) =>
    elementsIn(each, /./).some(({ properties }) => properties.id === id || properties.name === id),
  );
  return heading && slug(textIn(heading).trim());
}

/** `withAnchors` is off for a page whose first conversion led to a heading that is not there. */
export function addressesFrom(
  from: Place,
  sites: Sites,
  note: Note,
  withAnchors: boolean,
): Addresses {
  const { old, media, context, places, archives } = sites;
  const isAccepted = (text: string): boolean =>
    !text.includes('${') &&
    !linkMistake(
      { role: 'link', text, path: [], line: 1 },
      unreadFile(from.file, ''),
      context.targets,
      context.values,
    );

  const bring = (url: URL): Promise<string | undefined> =>
    media.bring(url).catch((error: unknown) => {
      if (!(error instanceof NotBrought)) throw error;
      return void note('file', `${url.origin}${url.pathname} ${error.message}`);
    });

  function toPage(url: URL, item: Item | undefined): string | undefined {
    const place = item && places.get(item);
    if (!place || (place.whyDraft && !from.whyDraft)) {
      const path = pathOf(url);
      const archive = archives.get(
        path.replace(/^.*?(\/(?:category|tag))(?:\/.*)?(\/[^/]+)$/, '$1$2'),
      );
      return archive ?? (!url.search && isAccepted(path) ? path : undefined);
    }
    const anchor = url.hash && withAnchors && anchorIn(place.item, decoded(url.hash.slice(1)));
    if (place === from && url.hash) return anchor ? `#${anchor}` : undefined;
    return anchor ? `${place.route}#${anchor}` : place.route;
  }

  return {
    async link(href, isAroundPicture) {
      const url = old.resolve(href, from.item);
      const item = href.startsWith('#')
        ? from.item
        : url && old.isOwn(url)
          ? old.itemAt(url)
          : undefined;
      const attached =
        item && typeOf(item) === 'attachment' && URL.parse(item.fields['wp:attachment_url'] ?? '');
      const upload = attached || (url && old.uploadAt(url) && url);
      if (upload && !pictureExtension.test(upload.pathname)) return bring(upload);
      // A link from a picture to its larger self, which this site has no need of.
      if (upload && isAroundPicture) return undefined;
      const address =
        url &&
        !upload &&
        (item || old.isOwn(url) ? toPage(url, item) : isAccepted(url.href) && url.href);
      if (!address) note('link', href);
      return address || undefined;
    },

    async picture(src, given, caption) {
      const url = old.resolve(src, from.item);
      if (!url || !/^https?:$/.test(url.protocol))
        return void note('file', `${src.slice(0, 60)} has no address`);
      const name = pathOf(url).replace(/^.*\/|(-\d+x\d+)?\.\w+$/g, '');
      const alt = plainText(given) || plainText(caption) || plainText(name) || 'Picture';
      if (!old.isOwn(url) && !old.uploadAt(url)) {
        note('outsidePicture', url.href);
        return isAccepted(url.href) ? element('a', { href: url.href }, alt) : undefined;
      }
      if (!pictureExtension.test(url.pathname))
        return void note('file', `${url.href} is not a kind of picture that this site shows`);
      const address = await bring(url);
      if (address && !plainText(given)) note('alt', decoded(address));
      return address ? element('img', { src: address, alt }) : undefined;
    },
  };
}
