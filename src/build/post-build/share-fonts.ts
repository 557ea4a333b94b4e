import type { Face, OwnFace } from '../../content/fonts/faces';
import commonFiles from '../../design/theme/font-files.json';
import { findFace, type FontFile } from '../../design/theme/fonts';
import languageFiles from '../../design/theme/language-fonts.json';
import signs from '../../design/theme/signs-font.json';

// The `Arab` part holds all of `ar`, and a word must come from one file for its letters to join.
const arabic = languageFiles.filter(({ part }) => part === 'Arab');
const latin = [...commonFiles, ...languageFiles.filter(({ part }) => part === 'Latn')];

/**
 * The paths of the fonts to try for each letter: the firm's and then ours for one face, then the
 * signs, then the other faces. So every text on a card can have the same letters.
 */
export function facesFor(first: Face, own: readonly OwnFace[] = []): string[] {
  function filesOf(wanted: Face): string[] {
    const firms = (script: 'latin' | 'other'): string[] =>
      findFace(own, wanted, script)?.files.map(({ url }) => `public${url}`) ?? [];
    const ours = (files: FontFile[]): string[] =>
      files.filter(({ face }) => face === wanted).map(({ url }) => `static${url}`);
    return [...firms('other'), ...ours(arabic), ...firms('latin'), ...ours(latin)];
  }
  const others = (['text', 'heading', 'label'] as const).filter((face) => face !== first);
  return [...filesOf(first), `static${signs.url}`, ...others.flatMap(filesOf)];
}
