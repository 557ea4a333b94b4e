import type { Edit } from '../../lib/splice';

type Range = Omit<Edit, 'text'>;

/** How a range lies among the Markdown around it. */
export interface Setting {
  /** What keeps a further line in the same list item or quotation. */
  margin: string;
  /** A heading or a table's row cannot go on to another line. */
  isOneLine: boolean;
  before: string;
  after: string;
}

export function settingOf(body: string, { start, end }: Range): Setting {
  const line = body.slice(start && body.lastIndexOf('\n', start - 1) + 1, start);
  const [lead = ''] = /^(?:[ \t>]|(?:[-*+]|\d+[.)]) )*/.exec(line) ?? [];
  const lineEnd = body.indexOf('\n', end);
  const before = line.slice(lead.length);
  const after = body.slice(end, lineEnd < 0 ? undefined : lineEnd);
  const isOneLine = /^#+ |^\|| \| /.test(before) || /\|\s*$/.test(after);
  return { margin: lead.replace(/[^\t>]/g, ' '), isOneLine, before, after };
}

/** Gives each line but the first its margin. */
export const fitted = (markdown: string, { margin, isOneLine }: Setting): string =>
  isOneLine ? markdown.replace(/(\\| {2})?\n+/g, ' ') : markdown.replaceAll('\n', `\n${margin}`);

/** Markdown to put in place of a range, with the blank lines that part it from its neighbours. */
export function asBlocks(markdown: string, body: string, range: Range): string {
  const setting = settingOf(body, range);
  const above = body.slice(Math.max(0, range.start - 200), range.start);
  const below = body.slice(range.end, range.end + 200 + setting.after.length);
  const gap = (beside: string, hasNeighbour: boolean): string =>
    beside.trim() ? '\n\n' : hasNeighbour ? '\n' : '';
  const opening = gap(setting.before, /[^\s>].*\n[ \t>]*$/.test(above));
  const closing = gap(setting.after, /^.*\n.*[^\s>]/.test(below));
  return fitted(markdown && opening + markdown + closing, setting);
}
