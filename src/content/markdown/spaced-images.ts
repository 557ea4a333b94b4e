import type { Root } from 'mdast';
import { visit } from 'unist-util-visit';

// Replaces spaces while parsing. It is a noncharacter of the same length, so offsets do not move.
const standIn = '\ufdd0';
const address =
  /(?<=!\[(?:[^[\]]|\[[^[\]]{0,99}\]){0,500}\]\( ?)\/images\/(?:[^()\n"]|\([^()\n]{0,99}\)){1,255}?\.(?:avif|gif|jpe?g|png|svg|webp)(?= ?\)|\s+["'])/gi;

/** Lets `![Us](/images/our team.jpg)` parse as an image. Markdown does not allow the space. */
export const hideSpaces = (source: string): string =>
  source.replace(address, (typed) => typed.replaceAll(' ', standIn));

export function restoreSpaces(tree: Root): void {
  visit(tree, (node) => {
    for (const [key, value] of Object.entries(node)) {
      if (typeof value === 'string') Object.assign(node, { [key]: value.replaceAll(standIn, ' ') });
    }
  });
}
