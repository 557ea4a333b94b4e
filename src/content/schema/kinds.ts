import type { z } from 'zod';
import { emails } from './emails';
import { form } from './form';
import { interfaceWords } from './interface';
import { contact, industry, legal, notFound, page, service } from './pages';
import { site } from './site';

/** Every kind of file in content/, with its schema. */
export const schemas = {
  site,
  interface: interfaceWords,
  form,
  emails,
  page,
  contact,
  notFound,
  legal,
  service,
  industry,
};

export type Kind = keyof typeof schemas;
export type RecordOf<K extends Kind> = z.infer<(typeof schemas)[K]>;

export type SettingsKind = 'site' | 'interface' | 'form' | 'emails';
export type PageKind = Exclude<Kind, SettingsKind>;

/** One content file, read and checked. Shared values such as `${company}` are not yet filled. */
export type Entry<K extends Kind = Kind> = {
  [Each in K]: {
    kind: Each;
    /** From the content folder, with forward slashes: services/red-team.md. */
    file: string;
    /** The page's address. Empty for settings. */
    route: string;
    record: RecordOf<Each>;
    body: string;
  };
}[K];
