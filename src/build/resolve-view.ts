import type { Node } from 'gatsby';
import type { GraphQLObjectType, GraphQLResolveInfo } from 'gatsby/graphql';
import type { Root } from 'hast';
import { hasSettings, libraryKinds, openLibrary } from '../content/compose/library';
import { composeMailCopy } from '../content/compose/mail';
import { composePage } from '../content/compose/page';
import type { PageView } from '../content/compose/view';
import type { ImageFacts } from '../content/images/picture';
import type { Entry, PageKind } from '../content/schema/kinds';
import { isDeveloping } from './develop';
import type { EntryNode } from './entry-nodes';
import { buildSettings } from './settings';

interface Context {
  nodeModel: {
    getNodeById(query: { id: 'images' }): { facts: [string, ImageFacts][] };
    getNodeById(query: { id: string | null }): Node;
    findAll(query: { type: string; query: object }): Promise<{ entries: Iterable<EntryNode> }>;
  };
}

/** The body as gatsby-transformer-remark parsed it. */
async function bodyOf(entry: Node, context: Context, info: GraphQLResolveInfo): Promise<Root> {
  const markdown = context.nodeModel.getNodeById({ id: entry.parent });
  const { htmlAst } = (info.schema.getType('MarkdownRemark') as GraphQLObjectType).getFields();
  return (await htmlAst?.resolve?.(markdown, {}, context, {
    ...info,
    fieldName: 'htmlAst',
  })) as Root;
}

/**
 * Composed at query time, through the node model, so that Gatsby knows that each page depends
 * on the settings and rebuilds it when they change.
 */
export async function resolveView(
  entry: Node & Entry<PageKind>,
  _args: object,
  context: Context,
  info: GraphQLResolveInfo,
): Promise<PageView | null> {
  const { siteUrl, emailMode } = buildSettings();
  const query = { filter: { kind: { in: libraryKinds } } };
  const { entries } = await context.nodeModel.findAll({ type: 'Entry', query });
  const shared = [...entries];
  // The browser shows the check's report instead.
  if (isDeveloping() && !hasSettings(shared)) return null;

  const images = new Map(context.nodeModel.getNodeById({ id: 'images' }).facts);
  const library = { ...openLibrary(shared, siteUrl), images };
  const view = composePage(entry, library, await bodyOf(entry, context, info));
  if (view.contact && emailMode === 'direct') view.contact.mail = composeMailCopy(library);
  return view;
}
