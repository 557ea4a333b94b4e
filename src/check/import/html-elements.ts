import { codeFinder, marginOf, textAround } from './code';

/** An HTML element in a post's Markdown, by its offsets. */
export interface Element {
  name: string;
  start: number;
  end: number;
  /** What lies between its tags. */
  inner: { start: number; end: number };
}

const oneOf = (names: string): RegExp => new RegExp(`^(${names.replaceAll(' ', '|')})$`);

export const wrapper = oneOf('div center details section article aside header footer figure p');
export const inline = oneOf(
  'a abbr b big br cite code del em font i img ins kbd mark picture q s samp small span strike strong sub sup time tt u var wbr',
);
const block = oneOf('blockquote dl figcaption h[1-6] hr ol pre summary table ul');
const embed = oneOf('audio iframe video script style noscript');
const part = oneOf(
  'caption col colgroup dd dt li source tbody td tfoot th thead tr track button canvas embed form input label math object option param select svg textarea',
);
const empty = oneOf('br hr img wbr');

/** Anything else, such as <stdio.h> or <username>, is text. */
export const isHtmlName = (name: string): boolean =>
  [wrapper, inline, block, embed, part].some((names) => names.test(name.toLowerCase()));

const htmlTag =
  /(?<!(?<!\\)\\|\]\()<(\/?)([a-z][a-z\d]*)((?:\s(?:"[^"]{0,5000}"|'[^']{0,5000}'|[^<>"']){0,5000})?\/?)>/gi;

/** Whether the writer is talking about the tag, or showing an attack. */
function isMention(name: string, attributes: string, following: string): boolean {
  const bare = attributes.replace(/=\s*("[^"]*"|'[^']*')/g, '=');
  if (/\son\w+\s*=/i.test(bare) || /=\s*["']?\s*javascript:/i.test(attributes)) return true;
  if (name === 'img') return !/\ssrc\s*=\s*["']?[^\s"']*[./]/i.test(attributes);
  return /^( (tags?|elements?)\b| ?(and|or|to|…|\.\.\.) ?<\/)/.test(following);
}

/** Whether the element stands where markup would, and not in a sentence about it. */
function isInPlace(match: RegExpExecArray, { name, inner }: Element, last?: Element): boolean {
  const content = match.input.slice(inner.start, inner.end);
  if (inline.test(name)) return !/\n[\s>]*\n/.test(content);
  const [before] = textAround(match);
  const followsMarkup = last && /^[ \t]*$/.test(match.input.slice(last.end, match.index));
  if (followsMarkup) return true;
  const startsLine = marginOf(before) !== undefined;
  // A widget loads its script. One that is written out is more likely an example.
  if (name === 'script') return startsLine && !content.trim();
  return startsLine || (!embed.test(name) && !content.includes('\n'));
}

/** The outermost elements that the old site ran as markup. Code is never looked into. */
export function elementsIn(body: string): Element[] {
  const tags = [...body.matchAll(htmlTag)];
  if (tags.length === 0) return [];
  const isCode = codeFinder(body);
  const closings = new Map<RegExpExecArray, RegExpExecArray>();
  const open = new Map<string, RegExpExecArray[]>();
  for (const tag of tags) {
    const name = tag[2]?.toLowerCase() ?? '';
    const waiting = open.get(name) ?? [];
    open.set(name, waiting);
    // Indented lines in a <pre> look like Markdown's code, and may end in its closing tag.
    if (isCode(tag.index) && !(tag[1] && name === 'pre')) continue;
    const opening = tag[1] ? waiting.pop() : void waiting.push(tag);
    if (opening) closings.set(opening, tag);
  }

  const elements: Element[] = [];
  let done = 0;
  for (const tag of tags) {
    const { 0: typed, 1: slash, 2: typedName = '', 3: attributes = '', index: start } = tag;
    const name = typedName.toLowerCase();
    if (start < done || isCode(start) || !isHtmlName(name)) continue;
    // Browsers take </br> for a line break.
    if (slash && name !== 'br') continue;
    const opened = start + typed.length;
    const closing = empty.test(name) ? undefined : closings.get(tag);
    if (!closing && !empty.test(name)) continue;
    const end = closing ? closing.index + closing[0].length : opened;
    const element = { name, start, end, inner: { start: opened, end: closing?.index ?? opened } };
    const isMarkup =
      !part.test(name) &&
      !isMention(name, attributes, body.slice(opened, opened + 12)) &&
      isInPlace(tag, element, elements.at(-1));
    if (isMarkup) elements.push(element);
    // What an example holds is part of the example.
    if (isMarkup || embed.test(name) || part.test(name)) done = end;
  }
  return elements;
}
