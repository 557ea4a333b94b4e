import type { ContentFile } from '../engine/read/entry';
import type { Translatable } from './settings';

// Anyone can read the editor's script, so it names only public pages. The browser of a writer who
// has signed in remembers the rest, for the next time that the editor opens.
const key = 'site.translatable';

export function rememberTranslatable(contentFiles: ContentFile[]): void {
  const files = contentFiles.filter(({ language }) => !language).map(({ file }) => file);
  localStorage.setItem(key, JSON.stringify(files));
}

export function withRemembered({ languages, files }: Translatable): Translatable {
  const remembered = JSON.parse(localStorage.getItem(key) ?? '[]') as string[];
  return { languages, files: [...new Set([...files, ...remembered])] };
}
