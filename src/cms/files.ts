import type { FieldSpec } from '../content/schema/describe';
import type { Entry } from '../content/schema/kind';
import { isForm } from '../engine/forms';
import { keyOfUnrouted, neededFiles, specOf } from '../engine/kinds';
import { unreadFile, type ContentFile } from '../engine/read/entry';
import { identify } from '../engine/read/identify';
import { pairingIn } from '../engine/translation/pairing';
import type { Kind } from '../features/kinds';

/** What comes before a content file's name in the repository. */
export const root = 'content/';

export const fixedFiles: string[] = neededFiles.map(({ file }) => file);

export function identityOf(file: string): {
  kind: Kind;
  route: string;
  language?: string;
  file: string;
} {
  const identity = identify(file);
  if (identity.role !== 'entry') throw new Error(`${file} is not a page or a settings file.`);
  return { ...identity, file };
}

const body: FieldSpec = { kind: 'markdown', label: 'Body', required: false };

/** What an English file's form edits: its frontmatter, and on a page its body. */
export function fieldSpecsOf(file: string): Record<string, FieldSpec> {
  const { kind, route } = identityOf(file);
  return { ...specOf(kind).fields, ...(route && { body }) };
}

export const inWords = (name: string): string =>
  name.replace(/[/-]/g, ' ').replace(/^./, (first) => first.toUpperCase());

export function titleOf({ file, kind, route, data }: ContentFile): string {
  if (typeof data?.title === 'string') return data.title;
  if (isForm({ kind }) && typeof data?.heading === 'string') return data.heading;
  return kind && !route ? specOf(kind).label : file;
}

type Named = Pick<ContentFile, 'kind' | 'route' | 'language' | 'file'>;

/** Two names can give one page, such as About.MD and about.md. */
export const isSamePage = (a: Named, b: Named): boolean =>
  a.route === b.route &&
  a.kind === b.kind &&
  (a.route !== '' || keyOfUnrouted(a) === keyOfUnrouted(b)) &&
  a.language === b.language;

/** The English of a translation, which may not be saved yet, or may have one of the page's old names. */
export const englishOf = (file: string, contentFiles: ContentFile[]): Entry | undefined =>
  pairingIn(contentFiles).originalOf(unreadFile(file, ''));
