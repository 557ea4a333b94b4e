import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Font } from 'satori';
import { latin, type OwnFace } from '../../content/fonts/faces';
import fontFiles from '../../design/theme/font-files.json';
import { findFace, type FontFile } from '../../design/theme/fonts';
import languageFonts from '../../design/theme/language-fonts.json';
import { fontsOf, type PageLanguage } from '../../design/theme/languages';

const nameOf = ({ url }: { url: string }): string => basename(url, '.woff2');

// The Latin text faces are not drawn. They are variable, which the renderer cannot read.
const ourFiles = [...fontFiles, ...languageFonts].filter(
  ({ face, part }) => face !== 'text' || !['core', 'accents', latin].includes(part),
);

// The renderer parses a list once, if it is given the same one each time.
const lists = new Map<string, Font[]>();

export function loadFonts(own: readonly OwnFace[] = []): Font[] {
  const paths = [
    ...ourFiles.map(({ url }) => `static${url}`),
    ...own
      .filter(({ face, script }) => face !== 'strong' && (face !== 'text' || script !== latin))
      .flatMap(({ files }) => files.map(({ url }) => `public${url}`)),
  ];
  const fonts =
    lists.get(paths.join()) ??
    paths.map((url) => ({ name: nameOf({ url }), data: readFileSync(url) }));
  lists.set(paths.join(), fonts);
  return fonts;
}

type Families = Record<'heading' | 'label' | 'joinedHeading' | 'joinedLabel', string>;

/** Each list has the firm's faces first, then ours for the letters that they lack. */
export function familiesFor({ lang, dir }: PageLanguage, own: readonly OwnFace[] = []): Families {
  const firms = (face: string, script: 'latin' | 'other'): string[] =>
    findFace(own, face, script)?.files.map(nameOf) ?? [];
  const ours = (wanted: string, files: FontFile[]): string[] =>
    files.filter(({ face }) => face === wanted).map(nameOf);
  const inLatin = (face: string): string[] => [
    ...firms(face, 'latin'),
    ...ours(face, dir === 'rtl' ? fontFiles : [...fontFiles, ...fontsOf(lang)]),
  ];
  const [heading, text] = [firms('heading', 'other'), firms('text', 'other')];
  // Not our Arabic heading font: its dots are combining marks, which the renderer misplaces.
  const joined = [...text, ...ours('text', fontsOf(lang)), ...inLatin('heading')];
  return {
    heading: [...heading, ...inLatin('heading'), ...text].join(),
    label: [...inLatin('label'), ...text].join(),
    joinedHeading: [...heading, ...joined].join(),
    joinedLabel: joined.join(),
  };
}
