import type { Link, Nodes, Root } from 'mdast';
import tlds from 'tlds';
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

const endings = new Set([...tlds, 'example', 'test']);

/** With no scheme, only its host tells an address from tool@1.x, logo@2x.png or www.conf. */
function isClear(link: Link): boolean {
  const typed = textOf(link);
  if (/^(https?|mailto):/i.test(typed)) return true;
  const host = /^(?:[^@/]*@)?([\p{L}\p{N}.-]*)/u.exec(typed)?.[1] ?? '';
  const ending = host.toLowerCase().replace(/.*\./, '');
  return !/^v?\d+\.\d/.test(host) && (endings.has(ending) || ending.startsWith('xn--'));
}

// As in git@host.com:team/tool.git.
const login = /@[\w.-]+:[\w/~]/;

/** Unlinks what the parser took for an address, but is defanged or is something else. */
export function unlinkUnclear(tree: Root, source: string): void {
  visit(tree, 'link', (link, index = 0, parent) => {
    const opening = source[link.position?.start.offset ?? -1];
    if (!parent || opening === '[') return;
    const word = wordAround(parent.children, index);
    const isLogin = link.url === `mailto:${textOf(link)}` && login.test(word);
    if (!defanging.test(word) && (opening === '<' || (isClear(link) && !isLogin))) return;
    // The parser undoes no escapes inside a link.
    const value = textOf(link).replace(/\\(?=[[\](){}])/g, '');
    parent.children[index] = { type: 'text', value, position: link.position };
  });
}
