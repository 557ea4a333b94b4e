import {
  fileProblem,
  formatProblems,
  hasErrors,
  inReadingOrder,
  type Problem,
} from '../content/problem';
import { counted } from '../content/wording';
import { Failure } from '../lib/failure';
import { deadLinkProblems } from './dead-links';
import { fixContent, fixFile } from './fix';
import { checkSite, launchProblems } from './index';
import { settingsFault } from './launch-settings';
import { checkLooseFile, loadLooseFile } from './one-file';
import { readOptions, usage, UsageError, type Options } from './options';
import { changedRules, updateReviewedRules } from './reviewed-rules';

export type Terminal = Pick<Console, 'log' | 'error'>;

function summary(problems: Problem[], files: number, launch: boolean): string {
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const warnings = problems.length - errors;
  const found = errors > 0 ? counted(errors, 'problem') : 'no problems';
  const checked = `Checked ${counted(files, 'file')}${launch ? ' for launch' : ''}`;
  return `${checked}: ${found}${warnings > 0 ? `, ${counted(warnings, 'warning')}` : ''}.`;
}

/** Migrates older content to the current format, and returns a message for each change. */
export type Migrate = (directory: string, encoding?: string) => string[];

function mendFolder(
  { content: directory, fix, encoding, 'accept-rules': accepts }: Options,
  migrate: Migrate,
): string[] {
  const changes = fix ? [...migrate(directory, encoding), ...fixContent(directory, encoding)] : [];
  return fix || accepts ? [...changes, ...updateReviewedRules(directory, accepts)] : [];
}

async function checkFolder(
  options: Options,
  terminal: Terminal,
  migrate: Migrate,
): Promise<Problem[]> {
  const { content: directory, launch, links, all } = options;
  for (const change of mendFolder(options, migrate)) terminal.log(change);
  const content = await checkSite(directory);
  const unusable = launch && settingsFault(process.env);
  const problems = inReadingOrder([
    // With --launch, a rule that has changed since its review is an error.
    ...content.problems.map((problem): Problem =>
      launch && problem.warning?.startsWith(changedRules)
        ? { ...problem, severity: 'error', warning: undefined }
        : problem,
    ),
    ...(launch ? launchProblems(content) : []),
    ...(links ? await deadLinkProblems(directory, content) : []),
    ...(unusable ? [fileProblem('form.md', unusable)] : []),
  ]);
  if (problems.length > 0) terminal.error(`${formatProblems(problems, { directory, all })}\n`);
  terminal.log(summary(problems, content.contentFiles.length, launch));
  return problems;
}

async function checkOneFile(
  file: string,
  options: Options,
  terminal: Terminal,
): Promise<Problem[]> {
  const { content, kind, fix, encoding, json, launch } = options;
  const changes = fix
    ? fixFile(file, () => loadLooseFile(file, content, kind), encoding, content)
    : [];
  for (const change of changes) terminal[json ? 'error' : 'log'](change);

  const { contentFile, record, problems: found } = await checkLooseFile(file, content, kind);
  const problems = [...found, ...(launch ? launchProblems({ contentFiles: [contentFile] }) : [])];
  if (problems.length > 0)
    terminal.error(`${formatProblems(problems, { directory: '', all: true })}\n`);
  if (!json) terminal.log(summary(problems, 1, launch));
  else if (record) terminal.log(JSON.stringify(record, null, 2));
  return problems;
}

/** `npm run check`. Gives the exit code: 1 for a problem in the content, 2 for a mistyped command. */
export async function runCheck(
  args: string[],
  terminal: Terminal,
  migrate: Migrate,
): Promise<number> {
  try {
    const options = readOptions(args);
    if (options.help) {
      terminal.log(usage);
      return 0;
    }
    const { file } = options;
    const problems = await (file
      ? checkOneFile(file, options, terminal)
      : checkFolder(options, terminal, migrate));
    return hasErrors(problems) ? 1 : 0;
  } catch (error) {
    if (error instanceof UsageError) {
      terminal.error(`${error.message}\n\n${usage}`);
      return 2;
    }
    if (error instanceof Failure) {
      terminal.error(error.message);
      return 1;
    }
    // A read-only file or a locked folder is not a bug, so it gets no stack trace.
    if (typeof error !== 'object' || error === null || !('syscall' in error)) throw error;
    terminal.error((error as NodeJS.ErrnoException).toString());
    return 1;
  }
}
