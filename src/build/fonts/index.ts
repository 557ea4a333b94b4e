import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fontUses, latin, type FontUse, type OwnFace } from '../../content/fonts/faces';
import { partsOf } from '../../content/fonts/parts';
import { BadFont, readFontFile } from '../../content/fonts/source';
import { english, otherLanguages } from '../../content/language/language';
import { entriesOf } from '../../content/schema/kind';
import { siteKind } from '../../content/schema/site';
import type { Content } from '../../engine/read/load';
import { refreshDerived } from '../post-build/derived';
import { cachedCut, fileOf, type Cut } from './cache';

/** The firm's fonts, subset. */
export interface RenderedFonts {
  /** By the code of each language that has any. */
  faces: Record<string, OwnFace[]>;
  cuts: Cut[];
}

/** Subsets the fonts that site.md names. A bad one is left out: the check reports it. */
export async function renderFonts(root: string, content: Content): Promise<RenderedFonts> {
  const rendered: RenderedFonts = { faces: {}, cuts: [] };
  const site = entriesOf(siteKind, content.entries)[0]?.record;
  if (!site?.fonts) return rendered;

  async function cutsFor(use: FontUse, parts: string[]): Promise<Cut[]> {
    const { face, script, address } = use;
    if (!content.fonts.includes(address)) return [];
    try {
      const source = await readFontFile(join(root, 'content', address));
      const cuts: Cut[] = [];
      for (const part of parts) cuts.push(await cachedCut(root, source, { face, script, part }));
      return cuts;
    } catch (error) {
      if (error instanceof BadFont) return [];
      throw error;
    }
  }

  for (const language of [english, ...otherLanguages(site)]) {
    const uses = fontUses(site.fonts, language);
    const faces: OwnFace[] = [];
    // A variable text font adds its own bold to this list, as it is walked.
    for (const use of uses) {
      const { face, script } = use;
      const cuts = await cutsFor(use, partsOf(use, language));
      const [first] = cuts;
      // A font without the script's everyday letters leaves ours in place.
      if (!first?.url || (script === latin && first.fallbacks.length === 0)) continue;
      const isBoldNamed = uses.some((each) => each.face === 'strong' && each.script === script);
      const givesBold = face === 'text' && first.isVariable && !isBoldNamed;
      if (givesBold && !first.hasBold) uses.push({ ...use, face: 'strong' });
      rendered.cuts.push(...cuts);
      faces.push({
        face,
        script,
        weight: face === 'strong' ? '600' : givesBold && first.hasBold ? '400 600' : '400',
        files: cuts.flatMap(({ url, range }) => (url ? { url, range } : [])),
        fallbacks: first.fallbacks.filter((each) => givesBold || each.face === face),
      });
    }
    if (faces.length > 0) rendered.faces[language.code] = faces;
  }
  return rendered;
}

export const copyFonts = (root: string, { cuts }: RenderedFonts): Promise<void> =>
  refreshDerived(
    join(root, 'public'),
    'fonts',
    [...new Map(cuts.map((cut) => [cut.url, cut]))].flatMap(([url, cut]) =>
      url ? { file: url, source: () => url, make: () => readFile(fileOf(cut)) } : [],
    ),
  );
