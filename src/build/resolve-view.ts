import type { Node } from 'gatsby';
import type { GraphQLObjectType, GraphQLResolveInfo } from 'gatsby/graphql';
import type { Root } from 'hast';
import { libraryKinds, openLibrary } from '../content/compose/library';
import { composeMailCopy } from '../content/compose/mail';
import { composePage } from '../content/compose/page';
import type { PageView } from '../content/compose/view';
import type { Entry, PageKind } from '../content/schema/kinds';
import type { EntryNode } from './entry-nodes';
import { buildSettings } from './settings';

interface Context {
  nodeModel: {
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
): Promise<PageView> {
  const { siteUrl, emailMode } = buildSettings();
  const query = { filter: { kind: { in: libraryKinds } } };
  const { entries } = await context.nodeModel.findAll({ type: 'Entry', query });
  const library = openLibrary([...entries], siteUrl);
  const view = composePage(entry, library, await bodyOf(entry, context, info));
  if (view.contact && emailMode === 'direct') view.contact.mail = composeMailCopy(library);
  return view;
}
