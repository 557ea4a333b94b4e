import type { Expected } from './expected';
import { limits } from '../../content/limits';
import { spaces, withSpaces, type Line } from './lines';
import type { Fault } from '../../content/problem';
import { looseName } from '../../content/wording';

export interface RepairContext {
  names: ReadonlySet<string>;
  anchors: ReadonlySet<string>;
}

interface Repair {
  /** What follows the field's name or the item's dash. */
  first: string;
  /** One for each line below that the value takes up. */
  rest: string[];
  faults: Fault[];
}

const blockHeader = /^[|>]([+-]?\d?|\d[+-])(\s+#.*)?$/;
const closedQuotes = /^("([^"\\]|\\.)*"|'([^']|'')*')/s;
const nestedBrackets = new RegExp(`^([[{]\\s*(\\w+:\\s*)?){${limits.nesting}}`);

/** The real YAML anchors. `&more` and `*Free` are text unless a file has anchor and alias. */
export function usedAnchors(source: string): Set<string> {
  const named = (pattern: RegExp) => [...source.matchAll(pattern)].map(([, name]) => name ?? '');
  const aliases = new Set(named(/[\s,[]\*([\w-]+)(?=[ \t]*([,\]}#]|$))/gm));
  return new Set(named(/[\s,[]&([\w-]+)/g).filter((name) => aliases.has(name)));
}

/** Splits an anchor from the value. Drops a tag such as `!!str`, as the schema gives the type. */
export function takeProperties(
  typed: string,
  { shape }: Expected,
  { anchors }: RepairContext,
): [string, string] {
  const [whole = '', name = ''] = /^&([\w-]+)(?:\s+|$)/.exec(typed) ?? [];
  const anchor = whole && (shape !== 'value' || anchors.has(name)) ? `&${name} ` : '';
  const value = anchor ? typed.slice(whole.length) : typed;
  return [anchor, value.replace(/^!!(str|int|float|bool|timestamp|seq|map)(\s+|$)/, '').trimEnd()];
}

export function startsField(text: string, { names }: RepairContext): boolean {
  return names.has(looseName(/^["']?([\w -]{1,40})["']?:(\s|$)/.exec(text)?.[1] ?? ''));
}

// Only a # with a space on both sides starts a comment, so "Rated #1" is whole.
function splitComment(text: string): [string, string] {
  const start = text.trimEnd().search(/[ \t]#[ \t]/);
  return start < 0 ? [text.trimEnd(), ''] : [text.slice(0, start).trimEnd(), text.slice(start)];
}

export const isComment = (text: string): boolean => /^#(?!\d)/.test(text);

// Convert only the block's own indentation to spaces. A tab after that is part of the text.
function repairBlock(below: Line[]): string[] {
  const top = below.find(({ text }) => text);
  return below.map((line) =>
    top && line.margin.startsWith(top.margin)
      ? spaces(top.indent) + line.margin.slice(top.margin.length) + line.text
      : withSpaces(line),
  );
}

function isWhollyQuoted(whole: string): boolean {
  const [quoted] = closedQuotes.exec(whole) ?? [];
  if (!quoted) return false;
  const after = whole.slice(quoted.length).split('\n');
  return after.every((text) => !text.trim() || isComment(text.trim()));
}

function isCollection(whole: string, { shape }: Expected): boolean {
  if (nestedBrackets.test(whole) || /^(\[\]|\{\})$/.test(whole)) return true;
  if (shape === 'value') return false;
  // `[New] Cloud, on-site` continues after its bracket, so it is not a YAML flow list.
  return /^[[{]/.test(whole) && !/^\[[^[\]"'\n]*\] *[^\s#]/.test(whole);
}

function continuationFault({ text, number }: Line, start: Line, context: RepairContext): Fault[] {
  const what = /^[-•](\s|$)/.test(text) ? 'list item' : startsField(text, context) && 'field';
  if (!what) return [];
  const message = `This ${what} is out of line, so it would join the text on line ${start.number}. Line it up with its neighbours, or put that text in quotation marks.`;
  return [{ line: number, message }];
}

// Without dashes or commas, the lines of a list would run together unnoticed.
function runTogetherFaults(start: Line, below: Line[]): Fault[] {
  const lines = [start, ...below].filter(({ text }) => text && !isComment(text));
  const isWrapped = lines.slice(0, -1).every(({ text }) => text.includes(','));
  const message = 'These lines would be read as one item. Start each with a dash.';
  return isWrapped ? [] : [{ line: start.number, message }];
}

function quoteAsTyped(start: Line, below: Line[], context: RepairContext): Repair {
  const [opening, comment] = splitComment(start.text);
  const continued = below.filter(({ text }) => !isComment(text));
  // As in YAML, a line break is a space and a blank line is a line break.
  const text = [opening, ...continued.map((line) => splitComment(line.text)[0])]
    .join('\n')
    .trimEnd()
    .replace(/\n(\n*)/g, (_, blanks: string) => blanks || ' ');
  const faults = continued.flatMap((line) => continuationFault(line, start, context)).slice(0, 1);
  if (/^"[^"]*$/.test(text)) {
    const message = 'This quotation mark is never closed. Close it, or remove it.';
    faults.push({ line: start.number, message });
  }
  // In 'We're here', the outer marks were meant as quotes and the inner one as an apostrophe.
  const meant = /^'((?:[^']|(?<=\p{L})'(?=\p{L}))*)'$/u.exec(text)?.[1] ?? text;
  return {
    first: (/^(~|null|Null|NULL)$/.test(text) ? '' : JSON.stringify(meant)) + comment,
    rest: below.map((line) => (isComment(line.text) ? withSpaces(line) : '')),
    faults,
  };
}

// Between square brackets, YAML would misread `${company}`, `Rated #1` and `!Urgent`.
function repairInlineList(text: string, { anchors }: RepairContext): string {
  const [list, comment] = splitComment(text);
  const isBareWords = /^\[[^[\]"]*\]$/.test(list) && !/[[,]\s*'/.test(list);
  const mayHoldAliases = anchors.size > 0 && /[*&]/.test(list);
  if (!isBareWords || mayHoldAliases || !/[{:#!&*@%`]/.test(list)) return text;
  return JSON.stringify(list.slice(1, -1)) + comment;
}

/** Leaves valid YAML alone, and quotes anything else so that it is read as typed. */
export function repairValue(
  start: Line,
  below: Line[],
  expected: Expected,
  context: RepairContext,
): Repair {
  const { text } = start;
  if (blockHeader.test(text)) return { first: text, rest: repairBlock(below), faults: [] };

  const unchanged = { first: text, rest: below.map(withSpaces), faults: [] };
  const whole = [text, ...unchanged.rest].join('\n');
  const alias = /^\*([\w-]+)(\s+#.*)?$/.exec(text)?.[1] ?? '';
  if (context.anchors.has(alias) || isWhollyQuoted(whole)) return unchanged;
  const listsWords = expected.item?.shape === 'value';
  if (isCollection(whole, expected)) {
    return listsWords ? { ...unchanged, first: repairInlineList(text, context) } : unchanged;
  }
  const quoted = quoteAsTyped(start, below, context);
  if (!listsWords || quoted.faults.length > 0) return quoted;
  return { ...quoted, faults: runTogetherFaults(start, below) };
}
