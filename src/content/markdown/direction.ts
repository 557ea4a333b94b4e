import type { Element, ElementContent, Nodes, Root } from 'hast';
import { SKIP, visit } from 'unist-util-visit';
import { rightToLeft, splitAtIsolates } from '../language/isolate';
import type { Language } from '../language/language';

type Direction = Language['direction'];

const holdsWords = /^(p|h[1-6]|li|t[dh])$/;
const holdsBlocks = /^(blockquote|[ou]l)$/;

/** Code, the hotline and untranslated sentences have a direction of their own. */
const isSettled = (node: Nodes): boolean =>
  node.type === 'element' && (node.tagName === 'code' || 'dir' in node.properties);

function textIn(node: Nodes): string {
  if (node.type === 'text') return node.value;
  if (!('children' in node)) return '';
  return node.children.map((child) => (isSettled(child) ? ' ' : textIn(child))).join('');
}

// Words are counted, because dir="auto" would turn an Arabic sentence that starts with "Windows".
function runsAgainst(direction: Direction, node: Element): boolean {
  if (holdsBlocks.test(node.tagName)) {
    const blocks = node.children.filter((child) => child.type === 'element');
    return blocks.length > 0 && blocks.every((block) => runsAgainst(direction, block));
  }
  if (!holdsWords.test(node.tagName) && node.properties.lang !== 'en') return false;
  const text = textIn(node).trim();
  const words = text.match(/\p{L}\S*/gu) ?? [];
  const fromLeft = words.filter((word) => !rightToLeft.test(word));
  const fromRight = words.length - fromLeft.length;
  if (direction === 'ltr') return fromRight > fromLeft.length;
  // Arabic is full of Latin names, so only a sentence or several plain words count as English.
  if (fromRight === 0 && words.length > 0 && /[.!?]["'”’]?$/.test(text)) return true;
  return fromLeft.filter((word) => /^\p{Ll}+\p{P}*$/u.test(word)).length > 2 * fromRight + 1;
}

// An element, not invisible marks, which would come along when a reader copies a path.
const isolated = (text: string): ElementContent[] =>
  splitAtIsolates(text).map((value, index) => {
    const piece = { type: 'text', value } as const;
    return index % 2
      ? { type: 'element', tagName: 'bdi', properties: { dir: 'ltr' }, children: [piece] }
      : piece;
  });

/** Gives each block its own direction, and keeps code-like words in order in right-to-left ones. */
export function settleDirections(tree: Root | Element, direction: Direction): void {
  visit(tree as Nodes, (node, at = 0, parent) => {
    if (!parent) return;
    if (node.type === 'text' && direction === 'rtl') {
      const pieces = isolated(node.value);
      parent.children.splice(at, 1, ...pieces);
      return at + pieces.length;
    }
    if (node.type !== 'element') return;
    const isUntranslated = node.properties.lang === 'en';
    if (isSettled(node) && !isUntranslated) return SKIP;
    const around = isUntranslated ? 'ltr' : direction;
    if (!runsAgainst(around, node)) return isUntranslated ? SKIP : undefined;
    const own = around === 'ltr' ? 'rtl' : 'ltr';
    node.properties = { ...node.properties, lang: undefined, dir: own };
    settleDirections(node, own);
    return SKIP;
  });
}
