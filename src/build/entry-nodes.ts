import type { GatsbyNode, Node, NodeInput, SourceNodesArgs } from 'gatsby';
import { english, routeIn } from '../content/language/language';
import { isRetired } from '../content/moves';
import type { Entry } from '../content/schema/kind';
import { isWaitingList } from '../engine/kinds';
import { isDeveloping } from './develop';
import { entryIn } from './patches/clean-markdown';

/** `route` includes the language prefix, because queries find a page by its address. */
export type EntryNode = Node & Entry & { englishRoute: string };

export const entryOf = ({
  kind,
  file,
  language,
  record,
  body,
  englishRoute,
}: EntryNode): Entry => ({
  ...{ kind, file, language, record, body },
  route: englishRoute,
});

/** Drafts and later dates show only under `npm run dev`. In a build they get no node. */
let publishedFiles = new Set<string>();

export function setPublished(entries: readonly Entry[]): void {
  publishedFiles = new Set(entries.map(({ file }) => file));
}

/** Translations and empty lists depend on other files, so they have no parent node. */
const standsAlone = (entry: Entry): boolean => Boolean(entry.language) || isWaitingList(entry);

function nodeOf(
  entry: Entry,
  gatsby: Pick<SourceNodesArgs, 'createNodeId' | 'createContentDigest'>,
): NodeInput {
  const { file, route, language = english.code } = entry;
  return {
    ...entry,
    ...{ language, route: routeIn(language, route), englishRoute: route },
    id: gatsby.createNodeId(`Entry ${language} ${file}`),
    internal: { type: 'Entry', contentDigest: gatsby.createContentDigest(entry) },
  };
}

/** Creates each English entry's node as a child of its file's MarkdownRemark node. */
export const onCreateNode: GatsbyNode['onCreateNode'] = (gatsby) => {
  const { node: parent, actions } = gatsby;
  const entry = parent.internal.type === 'MarkdownRemark' && entryIn(parent);
  if (!entry || standsAlone(entry)) return;
  if (isDeveloping() ? isRetired(entry.record) : !publishedFiles.has(entry.file)) return;
  const child = { ...nodeOf(entry, gatsby), parent: parent.id };
  void actions.createNode(child);
  actions.createParentChildLink({ parent, child });
};

export function sourceLoneEntries(gatsby: SourceNodesArgs, entries: readonly Entry[]): void {
  const nodes = entries.filter(standsAlone).map((entry) => nodeOf(entry, gatsby));
  const current = new Set(nodes.map(({ id }) => id));
  for (const node of nodes) void gatsby.actions.createNode(node);
  for (const node of gatsby.getNodesByType('Entry')) {
    if (!node.parent && !current.has(node.id)) gatsby.actions.deleteNode(node);
  }
}
