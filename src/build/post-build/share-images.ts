import { shareImagePath } from '../../content/compose/head';
import type { OwnFace } from '../../content/fonts/faces';
import type { Cut } from '../fonts/cache';
import type { BuiltPage } from '../patches/page-data';
import { refreshDerived, type Derived } from './derived';
import type { ShareCard } from './share-card';

export function drawShareImages({
  directory,
  pages,
  chosen,
  cuts = [],
}: {
  directory: string;
  pages: BuiltPage[];
  /** By route. These take the place of drawn cards. */
  chosen?: ReadonlyMap<string, Derived>;
  cuts?: readonly Cut[];
}): Promise<void> {
  // The renderer misplaces combining marks, so it would scatter such a font's dots.
  const isDrawable = ({ files }: OwnFace): boolean =>
    !cuts.some(({ url, hasLooseDots }) => hasLooseDots && url === files[0]?.url);
  const home = pages.find(({ view }) => view.route === '/')?.view.hero;
  const images = pages
    .filter(({ view }) => view.head.meta.some(({ property }) => property === 'og:image'))
    .map(({ view: { route, title, head, hero, chrome } }): Derived => {
      // A page with no art of its own is shared with the home page's picture, if that has one.
      const { picture } = hero.picture || hero.drawing ? hero : (home ?? hero);
      const card: ShareCard = {
        ...head.html,
        company: chrome.company,
        label: hero.eyebrow ?? (title === hero.heading ? (hero.parent?.label ?? '') : title),
        heading: hero.heading,
        host: new URL(chrome.siteUrl).host,
        logo: chrome.logo,
        palette: chrome.palette,
        fonts: chrome.fonts?.filter(isDrawable),
        art: hero.drawing?.art,
        picture: picture?.src,
      };
      return (
        chosen?.get(route) ?? {
          file: shareImagePath(route),
          source: () => JSON.stringify(card),
          // Imported lazily, because loading it takes longer than a small rebuild.
          make: async () => (await import('./share-card')).drawShareCard(card),
        }
      );
    });
  return refreshDerived(directory, 'share-images', images);
}
