import type { ElementContent, Root, Text } from 'hast';
import { SKIP, visit } from 'unist-util-visit';

const spacedImage =
  /!\[([^[\]]{0,500})\]\((\/images\/(?=[^)\n]{0,255} )[^[\]\n]{1,255}?\.(?:avif|gif|jpe?g|png|svg|webp))\)/gi;

function split({ value, position }: Text): ElementContent[] {
  let line = position?.start.line ?? 1;
  const spanning = (text: string) => {
    const start = { line, column: 1 };
    line += text.split('\n').length - 1;
    return position && { start, end: { line, column: 1 } };
  };

  // Words, alt text, address, words, and so on.
  const parts = value.split(spacedImage);
  return parts.flatMap((part, index): ElementContent[] => {
    if (index % 3 === 0)
      return part ? [{ type: 'text', value: part, position: spanning(part) }] : [];
    if (index % 3 === 2) return [];
    const properties = { alt: part, src: parts[index + 1] };
    return [
      { type: 'element', tagName: 'img', properties, children: [], position: spanning(part) },
    ];
  });
}

/** Markdown takes `![Us](/images/our team.jpg)` for text, because of the space. No writer does. */
export function acceptSpacedImages(tree: Root): Root {
  visit(tree, (node, index, parent) => {
    if (node.type === 'element' && node.tagName === 'code') return SKIP;
    if (node.type !== 'text' || !node.value.includes('![') || !parent || index === undefined)
      return;
    const pieces = split(node);
    parent.children.splice(index, 1, ...pieces);
    return index + pieces.length;
  });
  return tree;
}
