import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Language } from '../../content/language/language';
import { loadContent } from '../read/load';
import { writeEntry } from '../read/write';
import { translated } from './planted';

/** Each with a word of its own, to stand in for a translator's. */
export const languages: [Language, string][] = [
  [{ code: 'fr', name: 'Français', locale: 'fr-FR', direction: 'ltr' }, 'œuvré'],
  [{ code: 'tr', name: 'Türkçe', locale: 'tr', direction: 'ltr' }, 'İığş'],
  [{ code: 'he', name: 'עברית', locale: 'he-IL', direction: 'rtl' }, 'אבטחה'],
  [{ code: 'fa', name: 'فارسی', locale: 'fa-IR', direction: 'rtl' }, 'نرم‌افزار'],
  [{ code: 'ja', name: '日本語', locale: 'ja-JP', direction: 'ltr' }, '安全🔒'],
];

/** The files that add a language to a content folder. `keeps` is asked for each file and each sentence. */
export function inAnotherLanguage(
  directory: string,
  [language, word]: [Language, string],
  keeps: () => boolean,
): Record<string, string> {
  const originals = loadContent(directory).contentFiles.filter(
    (contentFile) => !contentFile.language,
  );
  const site = originals.find(({ kind }) => kind === 'site')!.data as { languages?: Language[] };
  const translate = (english: string) =>
    keeps() ? english.replace(/(?<=^| )[A-Za-z]+(?= |$)/, word) : undefined;
  const translations = originals
    .filter(({ isAllDefaults }) => !isAllDefaults && keeps())
    .map(({ file }) => [
      `${language.code}/${file}`,
      translated(file, readFileSync(join(directory, file), 'utf8'), translate),
    ]);
  return {
    ...Object.fromEntries(translations),
    'site.md': writeEntry({ ...site, languages: [...(site.languages ?? []), language] }, ''),
  };
}
