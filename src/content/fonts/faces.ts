import { z } from 'zod';
import { english, type Language } from '../language/language';
import type { SiteRecord } from '../schema/site';

/** The field in site.md that names each face. */
const fields = { heading: 'heading', text: 'text', strong: 'bold', label: 'code' } as const;
export type Face = keyof typeof fields;
const face = z.enum(Object.keys(fields) as Face[]);

export const latin = 'Latn';

/** A font file of the firm's, in one of its jobs on a language's pages. */
export interface FontUse {
  face: Face;
  /** The script whose letters it sets, such as Latn or Arab. */
  script: string;
  address: string;
  /** The field that names it. */
  path: (string | number)[];
}

/** A face as a page declares it. */
export const ownFace = z.object({
  face,
  script: z.string(),
  weight: z.string(),
  /** The first is the one that every page needs. */
  files: z.array(z.object({ url: z.string(), range: z.string() })),
  /** For each weight, the CSS descriptors that give a local font this one's size. */
  fallbacks: z.array(z.object({ face, sizes: z.string() })),
});
export type OwnFace = z.infer<typeof ownFace>;

export const scriptOf = ({ code, locale }: Language): string => {
  // A locale with a mistake has its own message.
  const tag = new RegExp(`^${code}-[A-Z][a-z]{3}\\b`).exec(locale)?.[0] ?? code;
  return (/^[a-z]{2}(-|$)/.test(tag) && new Intl.Locale(tag).maximize().script) || latin;
};

/** The firm's fonts on the pages of one language. A face that is not among them stays ours. */
export function fontUses(fonts: SiteRecord['fonts'] = {}, language = english): FontUse[] {
  const script = scriptOf(language);
  const at = fonts.languages?.findIndex(({ code }) => code === language.code) ?? -1;
  const forLanguage = fonts.languages?.[at];

  return (Object.keys(fields) as Face[]).flatMap((face) => {
    const field = fields[face];
    const named = (address: string | undefined, ...path: FontUse['path']) =>
      address ? { face, address, path: ['fonts', ...path, field] } : undefined;
    // A bold goes with the text font beside it, and with no other.
    const lead = face === 'strong' ? 'text' : field;
    const main = fonts[lead] ? named(fonts[field]) : undefined;
    const isNamed = lead !== 'code' && forLanguage?.[lead];
    const own =
      isNamed && field !== 'code' ? named(forLanguage[field], 'languages', at) : undefined;

    const inLatin = isNamed && script === latin ? own : main;
    // We have Arabic faces. For any other script, the main font is the only one to try.
    const inScript = isNamed || script === 'Arab' || face === 'label' ? own : main;
    return [
      inLatin ? { ...inLatin, script: latin } : [],
      inScript && script !== latin ? { ...inScript, script } : [],
    ].flat();
  });
}
