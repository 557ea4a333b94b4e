import { readFileSync } from 'node:fs';
import subsetFont from 'subset-font';

const installed = (file: string): Buffer => readFileSync(`node_modules/${file}-normal.woff2`);

export const staticFont = installed('@fontsource/ibm-plex-mono/files/ibm-plex-mono-latin-400');
export const cyrillicFont = installed('@fontsource/ibm-plex-mono/files/ibm-plex-mono-cyrillic-400');
export const variableFont = installed(
  '@fontsource-variable/newsreader/files/newsreader-latin-opsz',
);
/** It is variable, and draws its dots as combining marks. */
export const naskhFont = installed(
  '@fontsource-variable/noto-naskh-arabic/files/noto-naskh-arabic-arabic-wght',
);

const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, step) => 32 + step));

export const inFormat = (targetFormat: 'sfnt' | 'woff', letters = ascii): Promise<Buffer> =>
  subsetFont(staticFont, letters, { targetFormat });

export const arabic = { code: 'ar', name: 'العربية', locale: 'ar-SA', direction: 'rtl' };
export const russian = { code: 'ru', name: 'Русский', locale: 'ru-RU', direction: 'ltr' };
