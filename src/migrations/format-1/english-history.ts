import { spawnSync } from 'node:child_process';
import type { Entry } from '../../content/schema/kind';
import { blueprintOf } from '../../engine/read/expected';
import { parseFile } from '../../engine/read/parse-file';
import { ageOf } from './version';

const mostCommits = 200;

/** The English that a format 1 translation was made from, if Git still has it. */
export function englishAt(version: unknown, original: Entry, directory: string): Entry | undefined {
  if (ageOf(version, original) === 'current') return original;
  const git = (...args: string[]): Buffer | null =>
    spawnSync('git', args, { cwd: directory }).stdout;
  const commits = git('log', `-${mostCommits}`, '--format=%H', '--', original.file)?.toString();
  for (const commit of commits?.match(/\w+/g) ?? []) {
    const source = git('show', `${commit}:./${original.file}`) ?? '';
    const { data, body, faults } = parseFile(source, blueprintOf(original.kind));
    // Older English may lack a label that is required now.
    if (!data || faults.some(({ isMissing }) => !isMissing)) continue;
    const then = { ...original, record: data, body };
    if (ageOf(version, then) === 'current') return then;
  }
  return undefined;
}
