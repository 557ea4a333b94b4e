import type { Nodes, Root } from 'mdast';
import { visit } from 'unist-util-visit';

// hxxp://, meow:// or any other scheme that no browser follows, and [.], (dot), [:], [@] or the like.
const defanging =
  /(?:^|[^a-z\d*_])(?!https?:)[a-z\d*_]+:\/\/|[[({]\\?(?:[.:@/]|:\/\/|dot|at)\\?[\])}]|\\\./i;

function textOf(node: Nodes): string {
  if (node.type === 'text') return node.value;
  return node.type === 'link' ? node.children.map(textOf).join('') : ' ';
}

/** The address as it was typed, which runs on past the part that the parser linked. */
function wordAround(siblings: Nodes[], index: number): string {
  const near = (from: number, to: number): string =>
    siblings.slice(Math.max(0, from), to).map(textOf).join('');
  const before = near(index - 3, index)
    .split(/\s/)
    .at(-1);
  const after = /^(?: (?=[[({]))?\S*/.exec(near(index + 1, index + 4))?.[0];
  return `${before}${near(index, index + 1)}${after}`;
}

/** Unlinks defanged addresses, such as www.evil[.]com, which the parser links automatically. */
export function unlinkDefanged(tree: Root, source: string): void {
  visit(tree, 'link', (link, index = 0, parent) => {
    const isWrittenAsLink = source[link.position?.start.offset ?? -1] === '[';
    if (!parent || isWrittenAsLink || !defanging.test(wordAround(parent.children, index))) return;
    // The parser undoes no escapes inside a link.
    const value = textOf(link).replace(/\\(?=[[\](){}])/g, '');
    parent.children[index] = { type: 'text', value, position: link.position };
  });
}
