import { readFile, stat } from 'node:fs/promises';
import { limits } from '../limits';

/** Its message tells a writer why the font cannot be used. */
export class BadFont extends Error {}

export async function readFontFile(path: string): Promise<Buffer> {
  const cannotOpen = ({ code }: NodeJS.ErrnoException): never => {
    throw new BadFont(`cannot be opened (${code}). Check its name and permissions.`);
  };
  const { size } = await stat(path).catch(cannotOpen);
  if (size > limits.fontMegabytes * 2 ** 20) {
    throw new BadFont(
      `is over the limit of ${limits.fontMegabytes} MB. Use its WOFF2 file, or one weight of it.`,
    );
  }
  return readFile(path).catch(cannotOpen);
}
