import { existsSync } from 'node:fs';
import path from 'node:path';
import type { GatsbyNode } from 'gatsby';

const hasOwnComponent = (route: string): boolean =>
  existsSync(`src/pages${route === '/' ? '/index' : route}.tsx`);

/** Services, industries, and any other page that needs nothing but its Markdown. */
export const createPages: GatsbyNode['createPages'] = async ({ graphql, actions }) => {
  const { data, errors } = await graphql<{ allEntry: { nodes: { route: string }[] } }>(`
    query Routes {
      allEntry(filter: { route: { ne: "" } }) {
        nodes {
          route
        }
      }
    }
  `);
  if (!data) throw new AggregateError(errors, 'The routes could not be queried.');

  const component = path.resolve('src/templates/entry.tsx');
  for (const { route } of data.allEntry.nodes) {
    if (!hasOwnComponent(route)) actions.createPage({ path: route, component, context: { route } });
  }
};

/** Tells each page in src/pages which entry holds its words. */
export const onCreatePage: GatsbyNode['onCreatePage'] = ({ page, actions }) => {
  if (page.context?.route || page.path.startsWith('/dev-404-page')) return;
  const route = page.path.replace(/(?<=.)\/$|\.html$/, '');
  actions.createPage({ ...page, context: { route } });
};
