import { statSync } from 'node:fs';
import { BadImage, examineImage, readImage } from '../content/images/source';
import type { ImageUse } from './image-uses';
import { toProblem, type Problem } from '../content/problem';
import { quote } from '../content/wording';

async function faultIn(path: string): Promise<string | undefined> {
  try {
    await examineImage(await readImage(path));
  } catch (error) {
    if (!(error instanceof BadImage)) throw error;
    return error.message;
  }
}

// `npm run dev` checks at each save, and most saves change no image.
const verdicts = new Map<string, string | undefined>();

/** What is wrong inside the images that pages show. The others are never published. */
export async function imageProblems(uses: readonly ImageUse[]): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const { file, reference, address, path } of uses) {
    const stats = statSync(path, { throwIfNoEntry: false });
    const version = [path, stats?.size, stats?.ctimeMs].join();
    if (!verdicts.has(version)) verdicts.set(version, await faultIn(path));
    const verdict = verdicts.get(version);
    if (!verdict) continue;
    const message = `${quote(address)} ${verdict}`;
    problems.push(toProblem(file, { ...reference, message }));
  }
  return problems;
}
