import type { Document } from 'yaml';
import { coerce, type Copy, type Findings } from './coerce';
import { decode, type Decoded } from './decode';
import type { Blueprint } from './expected';
import { splitFrontmatter, type Parts } from './frontmatter';
import { parseYaml } from './parse-yaml';
import { Unreadable, type Fault, type FieldPath } from '../../content/problem';
import { repairYaml } from './repair';
import { toWritten } from './written';

/** As much of a file as can be understood, valid or not. */
export interface ParsedFile extends Omit<Decoded, 'text'> {
  /** Absent when the frontmatter cannot be parsed. Wrong values and unknown fields stay as typed. */
  data?: Record<string, unknown>;
  /** The parsed frontmatter, with its comments. */
  yaml?: Document;
  body: string;
  bodyLine: number;
  /** The line of a field, or of its nearest parent if it is absent. */
  lineOf: (path: FieldPath) => number;
  copy: Copy[];
  faults: Fault[];
}

function lineFinder(lines: Map<string, number>): ParsedFile['lineOf'] {
  const lineOf = (path: FieldPath): number =>
    lines.get(path.join('.')) ?? (path.length > 0 ? lineOf(path.slice(0, -1)) : 1);
  return lineOf;
}

/** What is known of a file whose fields cannot be read. */
export const withoutFields = { body: '', bodyLine: 1, lineOf: (): number => 1, copy: [] };

function unreadable(error: unknown, parts?: Parts): ParsedFile {
  if (!(error instanceof Unreadable)) throw error;
  const { body, bodyLine } = parts ?? withoutFields;
  return { ...withoutFields, body, bodyLine, faults: error.faults };
}

function readFields(parts: Parts, blueprint: Blueprint, tabWidth: number): ParsedFile {
  const { yamlLines, openingLine, body, bodyLine } = parts;
  const findings: Findings = { faults: [], copy: [], lines: new Map() };
  try {
    const parsed = parseYaml(repairYaml(yamlLines, blueprint, tabWidth));
    const written = { ...toWritten(parsed), line: openingLine };
    const data = coerce(written, blueprint.spec, { path: [], findings });
    const { faults, copy, lines } = findings;
    if (typeof data !== 'object' || Array.isArray(data)) throw new Unreadable(...faults);
    const read = { body, bodyLine, faults, copy, lineOf: lineFinder(lines) };
    return { ...read, data: { ...data }, yaml: parsed.document };
  } catch (error) {
    return unreadable(error, parts);
  }
}

function readParts(parts: Parts, blueprint: Blueprint): ParsedFile {
  const read = readFields(parts, blueprint, 2);
  const hasTabs = parts.yamlLines.some((line) => /^[\s-]*\t/.test(line));
  if (read.faults.length === 0 || !hasTabs) return read;
  // The tab width is unknown, so try several and keep the result with the fewest faults.
  const confusion = ({ data, faults }: ParsedFile) => (data ? faults.length : Number.MAX_VALUE);
  return [4, 8]
    .map((tabWidth) => readFields(parts, blueprint, tabWidth))
    .reduce((best, other) => (confusion(other) < confusion(best) ? other : best), read);
}

/** Parses a file without validating it against the schema. The editor uses this too. */
export function parseFile(source: Uint8Array | string, blueprint: Blueprint): ParsedFile {
  try {
    const { text, ...guess } = decode(source);
    return { ...readParts(splitFrontmatter(text), blueprint), ...guess };
  } catch (error) {
    return unreadable(error);
  }
}
