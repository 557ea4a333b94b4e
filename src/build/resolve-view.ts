import type { GeneratedPage } from '../content/compose/composer';
import type { PageView } from '../content/compose/view';
import { english, routeIn } from '../content/language/language';
import type { Entry } from '../content/schema/kind';
import { composeEntry } from '../engine/compose';
import { hasItsList, kindsShownOn } from '../engine/kinds';
import { hasSettings, createSiteContext, sharedKinds } from '../engine/site-context';
import { isDeveloping } from './develop';
import { entryOf, type EntryNode } from './entry-nodes';
import { pageDataOf } from './patches/page-data';
import { buildSettings } from './settings';
import type { FactReader } from './site-facts';

interface ResolverContext {
  nodeModel: FactReader & {
    findAll(query: { type: string; query: object }): Promise<{ entries: Iterable<EntryNode> }>;
  };
}

/**
 * Composed at query time, through the node model, so that Gatsby knows what each page depends on
 * and rebuilds it when that changes.
 */
export async function resolveView(
  node: EntryNode,
  { generated }: { generated?: GeneratedPage },
  { nodeModel }: ResolverContext,
): Promise<PageView | null> {
  async function find(filter: object): Promise<Entry[]> {
    const { entries } = await nodeModel.findAll({ type: 'Entry', query: { filter } });
    return [...entries].map(entryOf);
  }
  const entry = entryOf(node);
  const { language, kind } = entry;
  const shared = await find({
    kind: { in: sharedKinds },
    language: { in: [english.code, language] },
  });
  // The browser shows the check's report instead.
  if (isDeveloping() && !(hasSettings(shared) && hasItsList(entry, shared))) return null;

  const scripts = nodeModel.getNodeById({ id: 'scripts' }).value;
  const siteContext = createSiteContext(shared, {
    ...buildSettings(),
    language,
    script: scripts.site,
    images: new Map(nodeModel.getNodeById({ id: 'images' }).value),
    files: new Map(nodeModel.getNodeById({ id: 'files' }).value),
    fonts: nodeModel.getNodeById({ id: 'fonts' }).value,
    today: () => nodeModel.getNodeById({ id: 'today' }).value,
    moves: nodeModel.getNodeById({ id: 'moves' }).value,
    routesByLanguage: nodeModel.getNodeById({ id: 'routesByLanguage' }).value,
  });
  // Only a list's first page reads all of its entries.
  const listedKinds = kindsShownOn(entry);
  const filter = generated
    ? { route: { in: generated.listed.map((route) => routeIn(language, route)) } }
    : { kind: { in: listedKinds }, language: { eq: language } };
  const listed = listedKinds.length > 0 ? await find(filter) : [];
  const page = composeEntry(entry, siteContext, { listed, generated });
  const hasForm = page.sections.some(({ type }) => type === 'form');
  const needed = hasForm ? [kind, 'forms'] : [kind];
  const own = [...new Set(needed.flatMap((name) => scripts.byKind[name] ?? []))];
  if (own.length === 0) return page;
  const chrome = { ...page.chrome, script: scripts.withReact };
  return { ...page, chrome, hydration: { scripts: own, data: pageDataOf(page.route) } };
}
