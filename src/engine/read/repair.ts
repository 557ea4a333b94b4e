import { unexpected, type Blueprint, type Expected } from './expected';
import { limits, tooDeep } from '../../content/limits';
import { linesUnder, measureLines, spaces, widthOf, withSpaces, type Line } from './lines';
import { Unreadable, type Fault } from '../../content/problem';
import { isComment, repairValue, startsField, takeProperties, usedAnchors } from './repair-value';
import { looseName } from '../../content/wording';

/** A field or a list item that later lines may belong to. */
interface Level {
  indent: number;
  isItem: boolean;
  expected: Expected;
  /** The position of its first field or item. The others must line up with it. */
  first?: { indent: number; line: number; reported?: boolean };
}

const dash = /^-(\s+|$)/;
// A dash, or a bullet that a word processor or a Markdown writer uses instead.
const bullet = /^([-–—•]\s*|[*+]\s+)/;
const key = /^("[^"]*"|'[^']*'|[^\s"'[{#][^:]{0,80}?)\s{0,80}:(\s+|$)/;
const keyWithoutSpace = /^(\w+):/;

const notAField =
  'This line is not a field. Write it as "name: value". If the text of the page starts here, put a line of --- above it.';

function takeKey(text: string, { shape, fields }: Expected): [string, string] | undefined {
  if (shape === 'value') return undefined;
  const tight = keyWithoutSpace.exec(text);
  const match = tight?.[1] && fields.has(looseName(tight[1])) ? tight : key.exec(text);
  if (!match?.[1]) return undefined;
  return [match[1].replace(/^(["'])(.*)\1$/, '$2'), text.slice(match[0].length).trimStart()];
}

/**
 * Rewrites frontmatter, line for line, as the YAML that the writer meant. The schema settles what
 * YAML alone cannot: `- Red team: what to expect` is text in a list of points, not a field.
 */
export function repairYaml(source: string[], blueprint: Blueprint, tabWidth: number): string {
  const lines = measureLines(source, tabWidth);
  const context = { names: blueprint.names, anchors: usedAnchors(source.join('\n')) };
  const root: Level = { indent: -1, isItem: true, expected: blueprint.expected };
  const open: Level[] = [];
  const faults: Fault[] = [];
  const repaired: string[] = [];
  const innermost = (): Level => open.at(-1) ?? root;

  function enter(level: Level, line: number): void {
    const first = (innermost().first ??= { indent: level.indent, line });
    if (first.indent !== level.indent && !first.reported) {
      first.reported = true;
      const what = level.isItem ? 'list item' : 'field';
      const message = `This ${what} is out of line with line ${first.line}. Indent both alike.`;
      faults.push({ line, message });
    }
    if (open.push(level) > limits.nesting) throw new Unreadable({ line, message: tooDeep });
  }

  function closeLevels({ indent, text }: Line): void {
    // A list's dashes may stand directly under its name.
    const continuesList = ({ isItem, expected }: Level) =>
      !isItem && (expected.shape === 'list' ? bullet : dash).test(text);
    const ends = (level: Level) =>
      level.indent > indent || (level.indent === indent && !continuesList(level));
    while (ends(innermost())) open.pop();
  }

  /** Takes the dashes and the field's name from the front of a line. */
  function takeStructure(line: Line): { head: string; value: string } {
    let [head, value] = [spaces(line.indent), line.text];
    for (;;) {
      const { expected } = innermost();
      const [marker] = (expected.shape === 'list' ? bullet : dash).exec(value) ?? [];
      if (!marker) break;
      const item = { indent: head.length, isItem: true, expected: expected.item ?? unexpected };
      enter(item, line.number);
      head = `${head}- `.padEnd(widthOf(head + marker, tabWidth));
      value = value.slice(marker.length);
    }
    const { expected, isItem } = innermost();
    // Under a text field, a line that looks like a field is misplaced, so do not read it as text.
    const misplaced = !isItem && expected.shape === 'value' && startsField(value, context);
    const field = takeKey(value, misplaced ? unexpected : expected);
    if (!field) return { head, value };
    const inner = expected.fields.get(looseName(field[0])) ?? unexpected;
    enter({ indent: head.length, isItem: false, expected: inner }, line.number);
    return { head: `${head}${JSON.stringify(field[0])}: `, value: field[1] };
  }

  function repairFrom(line: Line): string[] {
    if (!line.text || line.text.startsWith('#')) return [withSpaces(line)];
    closeLevels(line);
    const { head, value: typed } = takeStructure(line);
    const { expected, indent } = innermost();
    const [properties, value] = takeProperties(typed, expected, context);
    const isEmpty =
      expected.shape === 'value' ? /^(#\s|#?$)/.test(value) : !value || isComment(value);
    if (isEmpty) return [head + properties + value];
    if (!head.trim() && expected.shape === 'group' && !/^[{*]/.test(value)) {
      throw new Unreadable(...faults, { line: line.number, message: notAField });
    }
    const below = linesUnder(lines, line.number, indent);
    const result = repairValue({ ...line, text: value }, below, expected, context);
    faults.push(...result.faults);
    return [head + properties + result.first, ...result.rest];
  }

  for (let line = lines[0]; line; line = lines[repaired.length]) repaired.push(...repairFrom(line));
  if (faults.length > 0) throw new Unreadable(...faults);
  return `${repaired.join('\n')}\n`;
}
