import { parse } from 'yaml';
import type { Data } from '../../lib/records';
import { readDefaults } from './files';

const parsed = new Map<string, Data>();

function load(language: string, kind: string): Data {
  const file = `${language}/${kind}.yml`;
  const data = parsed.get(file) ?? (parse(readDefaults(file) ?? '{}') as Data);
  parsed.set(file, data);
  return data;
}

/** The default fields for a kind. Most kinds have none. */
export const defaultsOf = (kind: string): Data => load('en', kind);

export const hasDefaults = (kind: string, language = 'en'): boolean =>
  Object.keys(load(language, kind)).length > 0;

/** For each field, such as tool.regimes.name, each English text with its translation. */
export type DefaultTranslations = Partial<Record<string, Record<string, string>>>;

export const defaultTranslationsOf = (kind: string, language: string): DefaultTranslations =>
  load(language, kind) as DefaultTranslations;

/** `sections.2.heading` as `sections.heading`. */
export const fieldOf = (place: string): string => place.replace(/\.\d+/g, '');
