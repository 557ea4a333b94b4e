import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isWaitingList, neededFiles } from '../engine/kinds';
import { readEntry } from '../engine/read/entry';
import type { Content } from '../engine/read/load';
import { writeEntry } from '../engine/read/write';
import { languagesIn } from '../engine/translation/editions';
import { writeTranslation } from '../engine/translation/write';
import { rewriteFile } from '../lib/replace-file';
import { stockLabels, stockPairs } from './labels';

/** Gives older content the file of each list that it lacks, in stock words. Says what it did. */
export function addListFiles(directory: string, { readings, entries }: Content): string[] {
  function add(file: string, text: string): string[] {
    const path = join(directory, file);
    if (existsSync(path)) return [];
    mkdirSync(dirname(path), { recursive: true });
    rewriteFile(path, text);
    return [`Added ${path}`];
  }

  const lacking = neededFiles.filter(
    (list) =>
      isWaitingList(list) &&
      !readings.some(({ kind, language }) => kind === list.kind && !language),
  );
  return lacking.flatMap(({ file, kind }) => {
    const text = writeEntry(stockLabels(kind), '');
    const { entry } = readEntry(file, text);
    const translations = languagesIn(entries).flatMap(({ code }) => {
      if (!entry || !stockLabels(kind, code).title) return [];
      return add(
        `${code}/${file}`,
        writeTranslation(entry, 'model-translated', stockPairs(entry, code)),
      );
    });
    return [...add(file, text), ...translations];
  });
}
