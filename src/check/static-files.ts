import { join } from 'node:path';
import { listFiles } from '../lib/list-files';

/** The address of each file in the static folder, which is the one beside the content folder. */
export const staticFilesBeside = (directory: string): string[] =>
  listFiles(join(directory, '..', 'static')).map((file) => `/${file}`);
