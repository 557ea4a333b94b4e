import { existsSync } from 'node:fs';
import path from 'node:path';
import type { GatsbyNode } from 'gatsby';
import { english, routeIn } from '../content/language/language';
import { furtherPagesIn } from '../engine/compose';
import { inLanguage } from '../engine/translation/editions';
import { entryOf, type EntryNode } from './entry-nodes';

/** The route's own file in src/pages, or else the kind's template, or else templates/page.tsx. */
function componentOf(kind: string, route: string): { component: string; isOwn: boolean } {
  const own = path.resolve(`src/pages${route === '/' ? '/index' : route}.tsx`);
  if (existsSync(own)) return { component: own, isOwn: true };
  const template = existsSync(`src/templates/${kind}.tsx`) ? kind : 'page';
  return { component: path.resolve(`src/templates/${template}.tsx`), isOwn: false };
}

export const createPages: GatsbyNode['createPages'] = async ({
  graphql,
  actions,
  getNodesByType,
}) => {
  const result = await graphql<Queries.PagesQuery>(`
    query Pages {
      allEntry(filter: { route: { ne: "" } }) {
        nodes {
          kind
          route
          englishRoute
          language
        }
      }
    }
  `);
  const { data } = result;
  if (!data) throw new AggregateError(result.errors as Error[], 'The routes could not be queried.');

  for (const { kind, route, englishRoute, language } of data.allEntry.nodes) {
    const { component, isOwn } = componentOf(kind, englishRoute);
    // Gatsby makes the English pages in src/pages by itself. A translation shares the component.
    if (isOwn && language === english.code) continue;
    actions.createPage({ path: route, component, context: { route } });
  }

  const entries = (getNodesByType('Entry') as EntryNode[]).map(entryOf);
  for (const code of new Set(data.allEntry.nodes.map(({ language }) => language))) {
    for (const { entry, generated } of furtherPagesIn(inLanguage(code, entries))) {
      const { component } = componentOf(entry.kind, entry.route);
      const context = { route: routeIn(code, entry.route), generated };
      actions.createPage({ path: routeIn(code, generated.route), component, context });
    }
  }
};

/** Tells each page in src/pages which entry holds its words. */
export const onCreatePage: GatsbyNode['onCreatePage'] = ({ page, actions }) => {
  if (page.context?.route || page.path.startsWith('/dev-404-page')) return;
  const route = page.path.replace(/(?<=.)\/$|\.html$/, '');
  actions.createPage({ ...page, context: { route } });
};
