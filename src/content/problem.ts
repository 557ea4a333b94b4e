import { groupBy } from '../lib/group-by';

export type FieldPath = readonly (string | number)[];

export interface Problem {
  severity: 'error' | 'warning';
  /** Relative to the content folder. */
  file: string;
  line: number;
  /** As a writer would say it: "sections, item 2, heading". Empty when no one field is at fault. */
  field: string;
  message: string;
  /** The kind of warning. */
  warning?: string;
}

/** A problem at a field's path, from a check that has no line numbers. */
export interface FieldFault {
  path: FieldPath;
  message: string;
  /** Makes it a warning, and names its kind. A report gives each kind one line. */
  warning?: string;
}

/** A problem at a line, from a step that does not know the file's name. */
export interface Fault extends Partial<FieldFault> {
  line: number;
  message: string;
  /** A required field is absent. A default may still supply it. */
  isMissing?: true;
}

/** Thrown by a step of the reader that cannot go on. */
export class Unreadable extends Error {
  readonly faults: Fault[];

  constructor(...faults: Fault[]) {
    super(faults[0]?.message);
    this.faults = faults;
  }
}

export function toProblem(file: string, fault: Fault): Problem {
  const { line, path = [], message, warning } = fault;
  const field = path.map((step) => (typeof step === 'number' ? `item ${step + 1}` : step));
  const problem = { file, line, field: field.join(', '), message };
  return warning ? { ...problem, severity: 'warning', warning } : { ...problem, severity: 'error' };
}

/** A problem with a file as a whole. */
export const fileProblem = (file: string, message: string, warning?: string): Problem =>
  toProblem(file, { line: 1, message, warning });

export const hasErrors = (problems: readonly Problem[]): boolean =>
  problems.some(({ severity }) => severity === 'error');

export const inReadingOrder = (problems: readonly Problem[]): Problem[] =>
  problems.toSorted((a, b) => a.file.localeCompare(b.file, 'en') || a.line - b.line);

interface ReportOptions {
  /** The content folder as the writer would type it, so that paths can be clicked. */
  directory?: string;
  /** Lists every warning, where the usual report has the first of each kind. */
  all?: boolean;
}

/** The errors, and then the warnings. */
export function formatProblems(
  problems: readonly Problem[],
  { directory = 'content', all }: ReportOptions = {},
): string {
  const folder = directory && directory.replace(/[\\/]?$/, '/');
  const placeOf = ({ file, line, field }: Problem): string =>
    `${folder}${file}:${line}  ${field}`.trimEnd();
  const errors = problems
    .filter(({ warning }) => !warning)
    .map((each) => `${placeOf(each)}\n  ${each.message}`);

  const kinds = groupBy(
    problems.filter(({ warning }) => warning),
    (problem) => (all ? problem : problem.warning),
  );
  const warnings = [...kinds.values()].map(([first, ...others]) => {
    const more = others.length > 0 ? ` (${others.length} more like this)` : '';
    return first && `${placeOf(first)}  Warning: ${first.message}${more}`;
  });
  if ([...kinds.values()].some(({ length }) => length > 1)) {
    warnings.push('To see every warning, run the check with --all');
  }
  return [...errors, warnings.join('\n')].filter(Boolean).join('\n\n');
}
