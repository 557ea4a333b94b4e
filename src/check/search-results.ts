import { isRetired } from '../content/moves';
import type { Problem } from '../content/problem';
import { fillValues, type SharedValues } from '../content/values';
import { problemAt, type ContentFile } from '../engine/read/entry';

const longest = { title: 60, description: 160 };

/** Warns of titles and descriptions that a search engine would truncate or see as duplicates. */
export function searchResultWarnings(
  contentFiles: readonly ContentFile[],
  values: SharedValues,
): Problem[] {
  return Object.entries(longest).flatMap(([name, limit]) => {
    const firstUse = new Map<string, string>();
    return contentFiles.flatMap((contentFile) => {
      const { file, data, language, translation } = contentFile;
      const sentences = translation?.words.sentences ?? [];
      const hasSeoTitle =
        Boolean(data?.seoTitle) || sentences.some(({ place }) => place === 'seoTitle');
      const field = name === 'title' && hasSeoTitle ? 'seoTitle' : name;
      const index = sentences.findIndex(({ place }) => place === field);
      const path = index < 0 ? [field] : ['sentences', index, 'translation'];
      const typed = sentences[index]?.translation ?? data?.[field];
      if (typeof typed !== 'string' || isRetired(data) || data?.noindex) return [];
      const text = fillValues(typed, values);
      const { length } = [...text];
      const key = `${language} ${text.toLowerCase()}`;
      const other = firstUse.get(key);
      firstUse.set(key, other ?? file);

      const messages = {
        length:
          length > limit &&
          `This is ${length} characters long, and search results show about ${limit}.`,
        repeat: other && `${other} has the same ${name}. Give each page its own.`,
      };
      return Object.entries(messages).flatMap(([kind, message]) =>
        message ? [problemAt(contentFile, { path, message, warning: `${name} ${kind}` })] : [],
      );
    });
  });
}
