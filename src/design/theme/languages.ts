import type { OwnFace } from '../../content/fonts/faces';
import commonFiles from './font-files.json';
import { findFace, latinFace, ourStacks, type FontFile } from './fonts';
import files from './language-fonts.json';

/** As on the <html> element. */
export interface PageLanguage {
  lang: string;
  dir: string;
}

const filesOf = (part?: string): FontFile[] => files.filter((file) => file.part === part);

/** The extra font files for a language: its own subset, or else its script's. */
export function fontsOf(lang: string): FontFile[] {
  const { language, script } = new Intl.Locale(lang).maximize();
  if (language === 'en') return [];
  return filesOf(language).length > 0 ? filesOf(language) : filesOf(script);
}

/** Those of a language's files that the firm has not replaced. */
const ourFontsOf = ({ lang, dir }: PageLanguage, own: readonly OwnFace[]): FontFile[] =>
  fontsOf(lang).filter(
    ({ face }) =>
      !findFace(own, face === 'strong' ? 'text' : face, dir === 'rtl' ? 'other' : 'latin'),
  );

/**
 * The fonts of a page's own script. Any that came later would have the page laid out again. The
 * largest is first, so that it reuses the open connection.
 */
export function preloadedFonts(language?: PageLanguage, own: readonly OwnFace[] = []): string[] {
  const isRtl = language?.dir === 'rtl';
  const forScript = isRtl ? ourFontsOf(language, own) : [];
  // A right-to-left page sets its labels in the text font.
  return ['text', 'heading', 'strong', ...(isRtl ? [] : ['label'])].flatMap((wanted) => {
    const isWanted = ({ face }: FontFile): boolean => face === wanted;
    const file =
      findFace(own, wanted, 'other')?.files[0] ??
      forScript.find(isWanted) ??
      findFace(own, wanted, 'latin')?.files[0] ??
      commonFiles.find(isWanted);
    return file?.url ?? [];
  });
}

const uses: Record<string, string[]> = {
  heading: [`'Arabic Heading'`],
  // Labels are set small and in capitals. Arabic has none, so it takes a larger size instead.
  text: [`'Arabic Text'`, `'Arabic Label';size-adjust:115%`],
  strong: [`'Arabic Text';font-weight:600`],
};

const arabicFaces = ({ face, url, range }: FontFile): string[] =>
  (uses[face] ?? []).map(
    (use) =>
      `@font-face{font-family:${use};font-display:swap;src:url(${url})format('woff2');unicode-range:${range}}`,
  );

/** No right-to-left script has capitals or italics, and code still runs from the left. */
const rightToLeft = (on: string, ours: FontFile[]): string => `${ours.flatMap(arabicFaces).join('')}
html:root${on}{--heading:'Arabic Heading',${ourStacks.heading};--sans:'Arabic Text',${ourStacks.text};
--mono:'Arabic Label',${ourStacks.text};--tracking:0;--tight:0;--capitals:none;--leading:.3;word-spacing:.07rem}
${on} :is(code,pre){font-family:'IBM Plex Mono',monospace;direction:ltr;unicode-bidi:isolate}
${on} a{text-underline-offset:.5em}
${on} em{font-style:normal;font-weight:600}`;

/** With no language, as in the editor and under `npm run dev`, returns styles for all of them. */
export function languageStyles(language?: PageLanguage, own: readonly OwnFace[] = []): string {
  if (!language) {
    return filesOf('Latn').map(latinFace).join('') + rightToLeft('[dir=rtl]', filesOf('Arab'));
  }
  const ours = ourFontsOf(language, own);
  if (language.dir === 'rtl') return rightToLeft(`:lang(${language.lang})`, ours);
  return ours.map(latinFace).join('');
}
