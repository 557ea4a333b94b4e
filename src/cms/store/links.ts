import { referencesIn } from '../../engine/references';
import { decoded } from '../../content/links';
import type { ContentFile } from '../../engine/read/entry';

/** The path of each link and picture. A link to another site may be taken for one to this. */
const pathsIn = (contentFile: ContentFile): string[] =>
  referencesIn(contentFile)
    .filter(({ role }) => role === 'link' || role === 'image')
    .map(({ text }) => text.replace(/^(https?:\/\/[^/]+|\$\{url\})/, '').replace(/[?#].*/s, ''))
    .map((path) => decoded(path).normalize());

/** Parsing 500 posts takes seconds, so it is done between keystrokes, before a save needs it. */
export async function readLinksAhead(contentFiles: ContentFile[]): Promise<void> {
  for (const contentFile of contentFiles) {
    await new Promise((resolve) => setTimeout(resolve));
    referencesIn(contentFile);
  }
}

/** The files that link to an address, or show it. */
export const filesUsing = (address: string, contentFiles: ContentFile[]): string[] =>
  contentFiles
    .filter((contentFile) => pathsIn(contentFile).includes(address))
    .map(({ file }) => file);

const literal = (words: string): string => words.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');

/** Changes an address in a file's text, but not within a longer one or on another site. */
export function relinker(
  from: string,
  to: string,
  contentFiles: ContentFile[],
): (text: string) => string {
  const url = contentFiles.find(({ kind, language }) => kind === 'site' && !language)?.data?.url;
  const host = /^https?:\/\/(?:www\.)?([^/]+)/.exec(String(url))?.[1];
  const starts = [
    '^',
    `[\\s([,"'<]`,
    literal('${url}'),
    ...(host ? [`//(?:www\\.)?${literal(host)}`] : []),
  ];
  const languages = [
    ...new Set(contentFiles.map(({ language }) => (language ? `/${language}` : ''))),
  ];
  const pattern = new RegExp(
    `(?<=(?:${starts.join('|')})(?:${languages.join('|')}))${literal(from)}(?!/?[\\p{L}\\p{N}_-]|\\.\\w)`,
    'gu',
  );
  return (text) => text.replace(pattern, () => to);
}
