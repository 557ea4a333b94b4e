import { describeField, type FieldSpec, type SpecOf } from '../content/schema/describe';
import { neededFiles, specOf as specOfKind } from '../engine/kinds';
import type { ContentFile } from '../engine/read/entry';
import { identify } from '../engine/read/identify';
import { translationSchema } from '../engine/translation/schema';
import type { Kind } from '../features/kinds';
import { slugOf } from '../lib/slug';

export const fixedFiles: string[] = neededFiles.map(({ file }) => file);

export function identityOf(file: string): { kind: Kind; route: string; language?: string } {
  const identity = identify(file);
  if (identity.role !== 'entry') throw new Error(`${file} is not a page or a settings file.`);
  return identity;
}

const translationSpec = describeField(translationSchema) as SpecOf<'group'>;

export function specOf(file: string): SpecOf<'group'> {
  const { kind, language } = identityOf(file);
  return language ? translationSpec : specOfKind(kind);
}

const body: FieldSpec = { kind: 'markdown', label: 'Body', required: false };

/** What a file's form edits: its frontmatter, and on a page its body. */
export function fieldSpecsOf(file: string): Record<string, FieldSpec> {
  const { route, language } = identityOf(file);
  return { ...specOf(file).fields, ...(route && !language && { body }) };
}

export const inWords = (name: string): string =>
  name.replace(/[/-]/g, ' ').replace(/^./, (first) => first.toUpperCase());

/** The English file behind a translation. */
export const originalOf = (file: string): string => file.replace(/^[^/]*\//, '');

export const folderOf = (file: string): string => file.split('/').slice(0, -1).join('/');

/** Decap knows only names that end in .md, so it is told `Cloud Review.MD` as `cloud-review.md`. */
export function plainName(file: string): string {
  if (identify(file).role !== 'entry') return file;
  return file.replace(/([^/]*)\.\w+$/, (_, name: string) => `${slugOf(name)}.md`);
}

/** Without the saved copy of a file. Comparing routes first spares naming every file at each keystroke. */
export const otherThan = (own: ContentFile, saved: ContentFile[]): ContentFile[] =>
  saved.filter(({ file, route }) => route !== own.route || plainName(file) !== plainName(own.file));
