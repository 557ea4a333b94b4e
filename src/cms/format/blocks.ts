import type { Nodes, RootContent } from 'mdast';
import { parseMarkdown } from '../../content/markdown/parse';
import type { Edit } from '../../lib/splice';

export const blocksOf = (markdown: string): RootContent[] => parseMarkdown(markdown).children;

export const childrenOf = (node: Nodes): RootContent[] => ('children' in node ? node.children : []);

export const rangeOf = ({ position }: Nodes): [start: number, end: number] => [
  position?.start.offset ?? 0,
  position?.end.offset ?? 0,
];

export const sourceOf = (node: Nodes, markdown: string): string => markdown.slice(...rangeOf(node));

/** An edit that puts other text where a node is. */
export function replacing(node: Nodes, text: string): Edit {
  const [start, end] = rangeOf(node);
  return { start, end, text };
}
