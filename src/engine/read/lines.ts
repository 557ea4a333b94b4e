/** One line of frontmatter, with its indentation measured in spaces. */
export interface Line {
  number: number;
  /** The indentation as typed, which may be tabs or non-breaking spaces. */
  margin: string;
  indent: number;
  text: string;
}

export const spaces = (count: number): string => ' '.repeat(count);

export function widthOf(text: string, tabWidth: number): number {
  let width = 0;
  for (const character of text) width += character === '\t' ? tabWidth - (width % tabWidth) : 1;
  return width;
}

export function measureLines(lines: readonly string[], tabWidth: number): Line[] {
  return lines.map((line, index) => {
    const text = line.trimStart();
    const margin = line.slice(0, line.length - text.length);
    return { number: index + 1, margin, indent: widthOf(margin, tabWidth), text };
  });
}

export const withSpaces = ({ indent, text }: Line): string => text && spaces(indent) + text;

/** The lines from `start` that are indented more than `indent`, with the blanks between them. */
export function linesUnder(lines: readonly Line[], start: number, indent: number): Line[] {
  let end = start;
  for (let index = start; index < lines.length; index++) {
    const line = lines[index];
    if (!line?.text) continue;
    // A closing bracket may stand directly under the field's name.
    if (line.indent <= indent && !/^[\]}]/.test(line.text)) break;
    end = index + 1;
  }
  return lines.slice(start, end);
}
