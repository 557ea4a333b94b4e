import type { SiteContext } from '../../content/compose/site-context';
import { fontUses, type OwnFace } from '../../content/fonts/faces';
import { ownFontStyles } from '../../design/theme/own-fonts';

// Spaces and figures come from the Latin faces, as on the site.
const beyondLatin = 'U+370-1DFF,U+200C-200D,U+2E80-3FFFF';

/** The firm's fonts, from the whole files: the editor fetches them as it does pictures. */
export function previewFontStyles({ site, language, images }: SiteContext): string {
  const uses = fontUses(site.fonts, language);
  const faces = uses.flatMap(({ face, script, address }): OwnFace[] => {
    const url = images?.get(address)?.src;
    if (!url?.startsWith('blob:')) return [];
    const files = [{ url, range: script === 'Latn' ? 'U+0-10FFFF' : beyondLatin }];
    return [{ face, script, files, weight: face === 'strong' ? '600' : '400', fallbacks: [] }];
  });
  return ownFontStyles(faces, language.direction);
}
