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

// Cached, because `npm run dev` checks on each save and most saves change no image.
const verdicts = new Map<string, string | undefined>();

/** Checks the image files that pages use. Unused images are never published, so are skipped. */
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
