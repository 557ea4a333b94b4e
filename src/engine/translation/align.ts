import { groupBy } from '../../lib/group-by';
import { isRewording, tidied } from './likeness';

/** A sentence of the current English, or of the English stored in a translation. */
export interface Placed {
  place?: string;
  english?: string;
  link?: string;
}

/** A node in the tree of sentences, built from their `place` paths. */
interface Branch<Leaf> {
  leaves: Leaf[];
  /** By field name, or by position in a list. */
  inner: Map<string, Branch<Leaf>>;
}

type Item = Branch<Placed>;

function treeOf<Leaf extends Placed>(leaves: Leaf[]): Branch<Leaf> {
  const root: Branch<Leaf> = { leaves, inner: new Map() };
  for (const leaf of leaves) {
    let branch = root;
    for (const step of leaf.place?.split('.') ?? []) {
      const next: Branch<Leaf> = branch.inner.get(step) ?? { leaves: [], inner: new Map() };
      branch.inner.set(step, next);
      next.leaves.push(leaf);
      branch = next;
    }
  }
  return root;
}

const itemsOf = <Leaf>({ inner }: Branch<Leaf>): Branch<Leaf>[] =>
  [...inner].flatMap(([step, item]) => (/^\d+$/.test(step) ? [item] : []));

const wordsOf = ({ leaves }: Item): string =>
  leaves.map(({ english }) => tidied(english)).join('\n');
const openingOf = ({ leaves }: Item): string => tidied(leaves[0]?.english);
const linkOf = ({ inner }: Item): string => inner.get('label')?.leaves[0]?.link ?? '';

// Above this many comparisons, treat the list as rewritten, not edited.
const mostComparisons = 2500;

/** Matches each list item to its earlier version, where the match is certain. */
function formerItems(items: Item[], before: Item[]): Map<Item, Item> {
  const former = new Map<Item, Item>();
  const taken = new Set<Item>();
  const join = (item: Item, old?: Item): void => {
    if (!old || former.has(item) || taken.has(old)) return;
    former.set(item, old);
    taken.add(old);
  };

  const unchanged = groupBy(before, wordsOf);
  for (const item of items) join(item, unchanged.get(wordsOf(item))?.shift());

  for (const keyOf of [openingOf, linkOf]) {
    const olds = groupBy(before, keyOf);
    for (const [key, [item, rival]] of groupBy(items, keyOf)) {
      const [old, oldRival] = olds.get(key) ?? [];
      if (key && item && !rival && !oldRival) join(item, old);
    }
  }

  const hasSameNeighbour = (item: Item, old: Item, side: 1 | -1): boolean => {
    const nearest = (list: Item[], from: Item, known: Pick<Set<Item>, 'has'>): Item | undefined => {
      let at = list.indexOf(from) + side;
      while (list[at] && !known.has(list[at] as Item)) at += side;
      return list[at];
    };
    const neighbour = nearest(items, item, former);
    return (neighbour && former.get(neighbour)) === nearest(before, old, taken);
  };
  const [left, oldLeft] = [
    items.filter((each) => !former.has(each)),
    before.filter((each) => !taken.has(each)),
  ];
  const likely = (left.length * oldLeft.length > mostComparisons ? [] : left).flatMap((item) =>
    oldLeft.flatMap((old) => {
      const inPlace = hasSameNeighbour(item, old, 1) || hasSameNeighbour(item, old, -1);
      return isRewording(wordsOf(old), wordsOf(item), inPlace) ? [{ item, old }] : [];
    }),
  );
  for (const { item, old } of likely) {
    if (likely.filter((each) => each.item === item || each.old === old).length === 1)
      join(item, old);
  }

  // Match a heading through the item that follows it.
  const above = new Map(before.map((old, index) => [old, before[index - 1]]));
  for (const [index, item] of items.entries()) {
    const headed = former.get(items[index + 1] as Item);
    if (headed && item.inner.has('subheading')) join(item, above.get(headed));
  }
  return former;
}

/** Matches each sentence to the earlier one in the same field of the same item. */
export function align<Now extends Placed, Before extends Placed>(
  sentences: Now[],
  before: Before[],
): Map<Now, Before> {
  const former = new Map<Now, Before>();
  function follow(branch: Branch<Now>, old?: Branch<Before>): void {
    if (!old) return;
    const [[sentence], [oldSentence]] = [branch.leaves, old.leaves];
    if (sentence && oldSentence && branch.inner.size + old.inner.size === 0) {
      former.set(sentence, oldSentence);
    }
    const items = formerItems(itemsOf(branch), itemsOf(old));
    for (const [step, inner] of branch.inner) {
      const isItem = /^\d+$/.test(step);
      follow(
        inner,
        isItem ? (items.get(inner) as Branch<Before> | undefined) : old.inner.get(step),
      );
    }
  }
  follow(treeOf(sentences), treeOf(before));
  return former;
}
