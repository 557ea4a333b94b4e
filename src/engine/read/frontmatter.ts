import { limits } from '../../content/limits';
import { Unreadable } from '../../content/problem';
import { tidyMarkdown } from './tidy-markdown';
import { quote } from '../../content/wording';

export interface Parts {
  /** The frontmatter, padded with blank lines so that its line numbers match the file's. */
  yamlLines: string[];
  openingLine: number;
  body: string;
  bodyLine: number;
}

const hasText = (line: string): boolean => line.trim() !== '';

function refuse(index: number, message: string): never {
  throw new Unreadable({ line: index + 1, message });
}

function refuseMergeConflict(lines: string[]): void {
  const marker = lines.findIndex((line) => /^(<{7}|>{7})( [^>]|$)/.test(line));
  if (marker < 0) return;
  refuse(
    marker,
    'A merge left two versions here. Keep one, and delete the <<<<<<<, ======= and >>>>>>> lines.',
  );
}

function findOpening(lines: string[]): number {
  const index = Math.max(0, lines.findIndex(hasText));
  const opening = lines[index]?.trim() ?? '';
  if (/^-{3,}\s*(ya?ml|#.*)?$/i.test(opening)) return index;
  if (/^(\+\+\+$|--- *toml$|\{\s*("|$))/i.test(opening)) {
    const format = opening.startsWith('{') ? 'JSON' : 'TOML';
    refuse(
      index,
      `These fields are ${format}, and only YAML is read. For a post, run npm run check -- --fix to convert it. In any other file, write each field as "name: value", between two lines of ---.`,
    );
  }
  if (/^---\s*[a-z]+$/i.test(opening)) {
    refuse(index, `Only YAML is read here, and nothing is run. Change ${quote(opening)} to ---.`);
  }
  return refuse(index, 'Start the file with a line of three dashes (---), then its fields.');
}

function findClosing(lines: string[], opening: number): number {
  // A `---` that is indented more than the opening one is part of a field's text.
  const margin = lines[opening]?.indexOf('-') ?? 0;
  const index = lines.findIndex(
    (line, at) => at > opening && /^\s*(-{3,}|\.{3})\s*$/.test(line) && line.search(/\S/) <= margin,
  );
  if (index < 0) {
    refuse(opening, 'The fields that start here never end. Put a line of --- after the last one.');
  }
  if (index > limits.frontmatterLines) {
    refuse(opening, `The fields run past the limit of ${limits.frontmatterLines} lines.`);
  }
  return index;
}

export function splitFrontmatter(text: string): Parts {
  const lines = text.split('\n');
  refuseMergeConflict(lines);
  const opening = findOpening(lines);
  const closing = findClosing(lines, opening);
  const firstText = lines.findIndex((line, index) => index > closing && hasText(line));
  const bodyStart = firstText < 0 ? closing + 1 : firstText;
  return {
    yamlLines: lines.slice(0, closing).map((line, index) => (index > opening ? line : '')),
    openingLine: opening + 1,
    body: tidyMarkdown(lines.slice(bodyStart).join('\n')),
    bodyLine: bodyStart + 1,
  };
}
