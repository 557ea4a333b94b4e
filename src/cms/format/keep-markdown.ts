// Rich text respells all that it opens: *a* becomes _a_, and a table loses its alignment.
import { diffArrays } from 'diff';
import type { Nodes, RootContent } from 'mdast';
import { tidyMarkdown } from '../../engine/read/tidy-markdown';
import { splice, type Edit } from '../../lib/splice';
import { blocksOf, childrenOf, rangeOf, sourceOf } from './blocks';

const marks = ['emphasis', 'strong', 'delete', 'link'];
const holdsWords = ({ type }: Nodes): boolean => /^(paragraph|heading|tableCell)$/.test(type);

/** What a node says, however it is spelt and whichever way round its marks are nested. */
function meaningOf(node: Nodes, within: string[] = []): string {
  const own = JSON.stringify({
    ...node,
    value: 'value' in node ? tidyMarkdown(node.value) : undefined,
    ...{ position: undefined, children: undefined, spread: undefined, align: undefined },
  });
  const inner = (all: string[]): string =>
    childrenOf(node).reduce((sum, child) => sum + meaningOf(child, all), '');
  if (marks.includes(node.type)) return inner([...within, own].sort());
  if (node.type !== 'text') return `(${own}${within.join()}${inner(within)})`;
  return node.value
    .normalize()
    .replace(/\s+|\S+/g, (run) => (run.trim() ? `<${within.join()}${run}>` : ' '));
}

const leavesOf = (node: Nodes): Nodes[] =>
  holdsWords(node) ? [node] : childrenOf(node).flatMap(leavesOf);

/** A leaf's words, without its bullet, hashes or pipes. */
function wordsOf(leaf: Nodes): [start: number, end: number] {
  const [first, last] = [childrenOf(leaf)[0], childrenOf(leaf).at(-1)];
  return first && last ? [rangeOf(first)[0], rangeOf(last)[1]] : [0, 0];
}

interface Block {
  node: RootContent;
  markdown: string;
  meaning: string;
}

const blocksIn = (markdown: string): Block[] =>
  blocksOf(markdown).map((node) => ({ node, markdown, meaning: meaningOf(node) }));

/** A block's text, with the words of some leaves taken from another block. */
function withWords(
  host: Block,
  donor: Block,
  twinOf: (leaf: Nodes, at: number) => Nodes | undefined,
): string {
  const [offset] = rangeOf(host.node);
  const changes = leavesOf(host.node).flatMap((leaf, at): Edit[] => {
    const [twin, [start, end]] = [twinOf(leaf, at), wordsOf(leaf)];
    const words = twin && donor.markdown.slice(...wordsOf(twin));
    return words !== undefined && end > 0
      ? [{ start: start - offset, end: end - offset, text: words }]
      : [];
  });
  return splice(sourceOf(host.node, host.markdown), changes);
}

const isAligned = ({ node }: Block): boolean =>
  node.type === 'table' && node.align?.some(Boolean) === true;
const ruleOf = (table: string): string => table.split('\n')[1] ?? '';
const isRealigned = (old: Block, now: Block): boolean =>
  isAligned(now) &&
  String((old.node as { align?: unknown }).align) !==
    String((now.node as { align?: unknown }).align);

/** A changed list or table keeps its own layout if it can, and else the spelling of its old words. */
function changedBlock(old: Block, now: Block): string {
  const [oldLeaves, leaves] = [leavesOf(old.node), leavesOf(now.node)];
  const inOldLayout = withWords(old, now, (leaf, at) => {
    const twin = leaves[at];
    return twin && meaningOf(twin) !== meaningOf(leaf) ? twin : undefined;
  });
  const known = new Map(oldLeaves.map((leaf) => [meaningOf(leaf), leaf]));
  const inNewLayout = withWords(now, old, (leaf) => known.get(meaningOf(leaf)));
  const aligned = inNewLayout.replace(
    /\n.*/,
    () => `\n${ruleOf(sourceOf(old.node, old.markdown))}`,
  );
  const candidates = isRealigned(old, now)
    ? []
    : [inOldLayout, ...(isAligned(old) ? [aligned] : [])];
  const saysTheSame = (text: string): boolean =>
    blocksIn(text).reduce((sum, { meaning }) => sum + meaning, '') === now.meaning;
  return [...candidates, inNewLayout].find(saysTheSame) ?? sourceOf(now.node, now.markdown);
}

/** The edited Markdown, with all that the writer did not change spelt as in the original. */
export function keepMarkdown(original: string, edited: string): string {
  const [olds, nows] = [blocksIn(original), blocksIn(edited)];
  const pairs: [old: Block | undefined, now: Block][] = [];
  const [waiting, coming] = [[...olds], [...nows]];
  let gone: Block[] = [];
  const changes = diffArrays(olds, nows, { comparator: (a, b) => a.meaning === b.meaning });
  for (const { added, removed, count } of changes) {
    const before = added ? gone : waiting.splice(0, count);
    gone = removed ? before : [];
    for (const now of removed ? [] : coming.splice(0, count)) {
      const at = before.findIndex(({ node }) => node.type === now.node.type);
      const moved = added && olds.find(({ meaning }) => meaning === now.meaning);
      pairs.push([moved || (at < 0 ? undefined : before.splice(at, 1)[0]), now]);
    }
  }

  const texts = pairs.map(([old, now], at) => {
    if (!old) return `\n\n${sourceOf(now.node, edited)}`;
    const isSame = old.meaning === now.meaning && !isRealigned(old, now);
    const previous = olds[olds.indexOf(old) - 1];
    const isNeighbour = previous === pairs[at - 1]?.[0] && (previous || at === 0);
    const gap = original.slice(previous ? rangeOf(previous.node)[1] : 0, rangeOf(old.node)[0]);
    return (
      (isNeighbour ? gap : '\n\n') +
      (isSame ? sourceOf(old.node, original) : changedBlock(old, now))
    );
  });
  return texts.join('').replace(/^\n+/, '');
}

/** Sections can move, so a field's original is the text that shares most of its paragraphs. */
export function likeliestOriginal(edited: string, originals: string[]): string {
  const meaningsIn = (markdown: string): string[] =>
    blocksOf(markdown).flatMap((node) => [node, ...leavesOf(node)].map((each) => meaningOf(each)));
  const wanted = new Set(meaningsIn(edited));
  const scores = originals.map((each) => meaningsIn(each).filter((one) => wanted.has(one)).length);
  return originals[scores.indexOf(Math.max(...scores))] ?? '';
}
