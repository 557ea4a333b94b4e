import { join } from 'node:path';
import type { Font } from 'fontkit';
import { fontUses, latin, scriptOf } from '../content/fonts/faces';
import { inScript } from '../content/fonts/letters';
import { BadFont, openFont, readFontFile } from '../content/fonts/source';
import { english, nameInEnglish, otherLanguages } from '../content/language/language';
import type { FieldFault, Problem } from '../content/problem';
import { entriesOf } from '../content/schema/kind';
import { siteKind, type SiteRecord } from '../content/schema/site';
import { quote } from '../content/wording';
import { problemAt, type ContentFile } from '../engine/read/entry';
import type { Content } from '../engine/read/load';

type Path = FieldFault['path'];
type Fonts = NonNullable<SiteRecord['fonts']>;
type Named = Pick<Fonts, 'heading' | 'text' | 'bold' | 'code'>;

/** The main fonts, then each language's. */
const groupsIn = ({ languages = [], ...main }: Fonts): [Path, Named][] => [
  [['fonts'], main],
  ...languages.map(({ heading, text, bold }, at): [Path, Named] => [
    ['fonts', 'languages', at],
    { heading, text, bold },
  ]),
];

function namingFaults(fonts: Fonts, { languages = [] }: SiteRecord): FieldFault[] {
  const codes = (fonts.languages ?? []).map(({ code }) => code);
  const strangers = codes.flatMap((code, at) => {
    const path = ['fonts', 'languages', at, 'code'];
    if (codes.indexOf(code) < at) {
      return { path, message: `${quote(code)} has its fonts above. Remove one of the two.` };
    }
    if (languages.some((each) => each.code === code)) return [];
    return { path, message: `${quote(code)} is not under "languages". Add it, or remove these.` };
  });
  const message = 'A bold font needs the "text" font that it goes with. Name that beside it.';
  const loneBolds = groupsIn(fonts).flatMap(([path, { text, bold }]) =>
    bold && !text ? { path: [...path, 'bold'], message } : [],
  );
  return [...strangers, ...loneBolds];
}

const alphabet = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A language's letters are those of its name and of its files, as no list of alphabets is at hand. */
function letterWarnings(
  site: SiteRecord,
  opened: ReadonlyMap<string, Font>,
  contentFiles: readonly ContentFile[],
): FieldFault[] {
  return [english, ...otherLanguages(site)].flatMap((language) => {
    const script = scriptOf(language);
    const isOwn = inScript(script);
    const written = contentFiles
      .filter((each) => each.language === language.code)
      .map(({ data, body }) => JSON.stringify(data) + body);
    const letters = [
      ...new Set([script === latin ? alphabet : '', language.name, ...written].join('')),
    ].filter((letter) => /\p{L}/u.test(letter) && isOwn.test(letter));

    return fontUses(site.fonts, language).flatMap(({ address, path, ...use }) => {
      const font = use.script === script && opened.get(address);
      const lacked = font
        ? letters.filter((letter) => !font.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0))
        : [];
      if (lacked.length === 0) return [];
      const some = lacked.slice(0, 8).join(' ');
      const where = language === english ? '' : ', under "languages" in "fonts"';
      const message = `${quote(address)} lacks letters of ${nameInEnglish(language)}, such as ${some}. Name a font that has them${where}.`;
      return { path, message, warning: 'missing letters' };
    });
  });
}

/** Looks inside the fonts that site.md names, if it is among `checked`. */
export async function fontProblems(
  directory: string,
  content: Content,
  checked = content.contentFiles,
): Promise<Problem[]> {
  const siteFile = checked.find(({ kind, language }) => kind === 'site' && !language);
  const site = entriesOf(siteKind, siteFile?.entry ? [siteFile.entry] : [])[0]?.record;
  if (!siteFile || !site?.fonts) return [];

  const faults = namingFaults(site.fonts, site);
  const opened = new Map<string, Font>();
  for (const [group, named] of groupsIn(site.fonts)) {
    for (const [field, address] of Object.entries<string | undefined>(named)) {
      if (!address || opened.has(address)) continue;
      try {
        if (!content.fonts.includes(address)) {
          throw new BadFont(
            'is not a font here. Put it in content/fonts/, and name it like /fonts/brand.woff2.',
          );
        }
        opened.set(address, await openFont(await readFontFile(join(directory, address))));
      } catch (error) {
        if (!(error instanceof BadFont)) throw error;
        faults.push({ path: [...group, field], message: `${quote(address)} ${error.message}` });
      }
    }
  }
  return [...faults, ...letterWarnings(site, opened, content.contentFiles)].map((fault) =>
    problemAt(siteFile, fault),
  );
}
