import { parseFragment, type DefaultTreeAdapterTypes as Tree } from 'parse5';

/** A paragraph, heading, cell or other run of text that stands by itself. */
export interface Block {
  text: string;
  isHeading: boolean;
}

const skipped = /^(button|form|nav|noscript|script|style|svg|template)$/;
const inline =
  /^(a|abbr|b|bdi|cite|code|del|em|i|kbd|mark|q|s|small|span|strong|sub|sup|time|wbr)$/;

const isSkipped = ({ tagName, attrs }: Tree.Element): boolean =>
  skipped.test(tagName) ||
  attrs.some(
    ({ name, value }) =>
      name === 'data-search-ignore' ||
      name === 'hidden' ||
      (name === 'aria-hidden' && value === 'true'),
  );

/** The text of some HTML, without its controls, its drawings and what it marks to be left out. */
export function blocksIn(html: string): Block[] {
  const blocks: Block[] = [];
  let run = '';

  function endBlock(isHeading: boolean): void {
    const text = run.replace(/\s+/g, ' ').trim();
    // End a block with a full stop, so that excerpts do not join it to the next. Numbers get none.
    const needsStop = /\p{L}/u.test(text) && !/[.!?؟:;,،]["'’”»)]?$/.test(text);
    if (text) blocks.push({ text: needsStop ? `${text}.` : text, isHeading });
    run = '';
  }

  function read(node: Tree.ChildNode, inHeading: boolean): void {
    if (node.nodeName === '#text') run += (node as Tree.TextNode).value;
    if (!('tagName' in node) || isSkipped(node)) return;
    if (node.tagName === 'br') return void (run += ' ');
    const isBlock = !inline.test(node.tagName);
    const isHeading = inHeading || /^h[1-6]$/.test(node.tagName);
    if (isBlock) endBlock(inHeading);
    for (const child of node.childNodes) read(child, isHeading);
    if (isBlock) endBlock(isHeading);
  }

  for (const node of parseFragment(html).childNodes) read(node, false);
  endBlock(false);
  return blocks;
}
