import { isCollection, isMap, isNode, isPair, parseDocument, type Node } from 'yaml';
import { looseName } from '../../content/wording';
import { isSame } from '../../engine/defaults/overrides';
import { writeYaml } from '../../engine/read/write';
import { isData, valueAt, type Data } from '../../lib/records';
import { patchFlow } from './patch-flow';

/** A field or a list item, in whole lines. */
interface Part {
  /** The comments and empty lines above it. */
  above: string;
  text: string;
  name: string;
  value: unknown;
}

const lineStart = (text: string, offset: number): number =>
  text.slice(0, offset).lastIndexOf('\n') + 1;

const indented = (text: string, width: number): string =>
  text.replace(/^(?=.)/gm, ' '.repeat(width));
const outdented = (text: string, width: number): string =>
  text.replace(new RegExp(`^ {1,${width}}`, 'gm'), '');

/** The parts of a map or a list, then the comments below the last. */
function partsOf(yaml: string): [Part[], string] {
  const { contents } = parseDocument(yaml);
  let done = 0;
  const parts = (isCollection(contents) ? contents.items : []).map((item): Part => {
    const [key, value] = (isPair(item) ? [item.key, item.value] : [undefined, item]) as Node[];
    const start = done + yaml.slice(done).search(/^ *[^\s#]/m);
    const last = yaml.slice(0, (value ?? key)?.range?.[1]).replace(/(\n *(#.*)?)+$/, '');
    const isText = value && !isCollection(value);
    const end = yaml.indexOf('\n', (isText ? (value.range?.[1] ?? 0) : last.length) - 1) + 1;
    const above = yaml.slice(done, start);
    done = end;
    return { above, text: yaml.slice(start, end), name: looseName(String(key)), value };
  });
  return [parts, yaml.slice(done)];
}

const isBlock = (node: unknown): boolean => isCollection(node) && !node.flow;
const canPatch = (node: unknown, value: unknown): boolean =>
  isBlock(node) && (isMap(node) ? isData(value) : Array.isArray(value));

/** A part written afresh keeps its `|`, and the comment at the end of its line. */
function rewritten({ text, value: node }: Part, old: unknown, value: unknown): string {
  const inPlace = isCollection(node) && node.flow && patchFlow(text, old, value);
  if (inPlace) return inPlace;
  const comment = isNode(node) && node.comment;
  const yaml = writeYaml(value).replace(/$/m, () => (comment ? ` #${comment}` : ''));
  return /^.* \|\n/.test(text) ? yaml.replace(/^(.* \|)-\n/, '$1\n') : yaml;
}

/** A deleted part leaves its comments. */
const leftOf = ({ above }: Part): string => (above.trim() ? above : '');

function patchInside(inner: string, old: unknown, now: unknown): string {
  const width = /^( *)[^\s#]/m.exec(inner)?.[1]?.length ?? 0;
  return width
    ? indented(patchYaml(outdented(inner, width), old, now), width)
    : patchYaml(inner, old, now);
}

function patchField(part: Part, name: string, old: unknown, now: unknown): string {
  if (isSame(old, now)) return part.above + part.text;
  if (now === undefined) return leftOf(part);
  if (!canPatch(part.value, now))
    return part.above + rewritten(part, { [name]: old }, { [name]: now });
  const inside = part.text.indexOf('\n') + 1;
  return part.above + part.text.slice(0, inside) + patchInside(part.text.slice(inside), old, now);
}

function patchMap(parts: Part[], old: Data, now: Data): string {
  const names = Object.keys({ ...now, ...old });
  const texts = parts.map((part) => {
    const name = names.find((each) => looseName(each) === part.name) ?? '';
    return patchField(part, name, old[name], now[name]);
  });
  // A new field goes after the one before it in the form.
  let after = -1;
  let first = '';
  for (const [name, value] of Object.entries(now)) {
    const at = parts.findIndex((part) => part.name === looseName(name));
    const added = at < 0 && !isSame(old[name], value) ? writeYaml({ [name]: value }) : '';
    if (at >= 0) after = at;
    else if (after < 0) first += added;
    else texts[after] += added;
  }
  return first + texts.join('');
}

function patchItem(part: Part, old: unknown, now: unknown): string {
  if (isSame(old, now)) return part.above + part.text;
  if (!canPatch(part.value, now)) return part.above + rewritten(part, [old], [now]);
  // With a space for its dash, an item is an indented map.
  const inner = patchInside(part.text.replace('-', ' '), old, now);
  const dash = lineStart(inner, inner.search(/^ *[^\s#]/m));
  return `${part.above}${inner.slice(0, dash)}-${inner.slice(dash + 1)}`;
}

const likeness = (old: unknown, now: unknown): number =>
  isData(old) && isData(now)
    ? Object.keys(now).filter((name) => isSame(old[name], now[name])).length
    : 0;

function patchList(parts: Part[], old: unknown[], now: unknown[]): string {
  const free = new Set(parts.length === old.length ? parts.keys() : []);
  const take = (at?: number): number | undefined =>
    at !== undefined && free.delete(at) ? at : undefined;
  const unchanged = now.map((item) => take([...free].find((at) => isSame(old[at], item))));
  const texts = now.map((item, index) => {
    const closest = (): number | undefined =>
      [...free]
        .filter((at) => valueAt(old[at], ['type']) === valueAt(item, ['type']))
        .sort((a, b) => likeness(old[b], item) - likeness(old[a], item))[0];
    const at = unchanged[index] ?? take(closest()) ?? -1;
    const part = parts[at];
    return part ? patchItem(part, old[at], item) : writeYaml([item]);
  });
  const dropped = parts.filter((_, at) => free.has(at) || parts.length !== old.length);
  return [...texts, ...dropped.map(leftOf)].join('');
}

/** Rewrites only the lines of what differs between `old`, which the YAML says, and `now`. */
export function patchYaml(yaml: string, old: unknown, now: unknown): string {
  const [parts, below] = partsOf(yaml);
  if (Array.isArray(now)) return patchList(parts, Array.isArray(old) ? old : [], now) + below;
  const fields = patchMap(parts, isData(old) ? old : {}, now as Data);
  return parts.length > 0 ? fields + below : below + fields;
}
