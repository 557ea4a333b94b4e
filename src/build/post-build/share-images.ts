import { shareImagePath } from '../../content/compose/head';
import type { BuiltPage } from '../patches/page-data';
import { refreshDerived, type Derived } from './derived';
import type { ShareCard } from './share-card';

export function drawShareImages({
  directory,
  pages,
  chosen,
}: {
  directory: string;
  pages: BuiltPage[];
  /** By route. These take the place of drawn cards. */
  chosen?: ReadonlyMap<string, Derived>;
}): Promise<void> {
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
        fonts: chrome.fonts,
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
