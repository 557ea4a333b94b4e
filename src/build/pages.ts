import { existsSync } from 'node:fs';
import path from 'node:path';
import type { CreatePagesArgs, GatsbyNode } from 'gatsby';
import { listRoute, planLists } from '../content/publishing/plan-lists';
import type { Entry, Kind } from '../content/schema/kinds';
import type { EntryNode } from './entry-nodes';
import { listRedirects } from './redirects';
import { isShown } from './shown';

const hasOwnComponent = (route: string): boolean =>
  existsSync(`src/pages${route === '/' ? '/index' : route}.tsx`);

const templates: Partial<Record<Kind, string>> = { post: 'post', vacancy: 'vacancy' };

/** The blog's later pages and its tags' pages. Each is told its own posts, and reads no others. */
function createLists(entries: Entry[], { createPage }: CreatePagesArgs['actions']): void {
  const blog = entries.find((entry) => entry.kind === 'blog');
  if (!blog) return;
  const posts = entries.filter((entry) => entry.kind === 'post');
  const component = path.resolve('src/pages/blog.tsx');
  for (const plan of planLists(posts, blog.record.tool.perPage).slice(1)) {
    const context = { route: blog.route, plan };
    createPage({ path: listRoute(plan.base, plan.page), component, context });
  }
}

/** Services, industries, posts, vacancies, and any other page that needs only its Markdown. */
export const createPages: GatsbyNode['createPages'] = async ({ graphql, actions }) => {
  const { data, errors } = await graphql<{ allEntry: { nodes: EntryNode[] } }>(`
    query Entries {
      allEntry {
        nodes {
          kind
          route
          record
        }
      }
    }
  `);
  if (!data) throw new AggregateError(errors, 'The routes could not be queried.');
  const entries = data.allEntry.nodes.filter(isShown);

  for (const { kind, route } of entries) {
    if (!route || hasOwnComponent(route)) continue;
    const component = path.resolve(`src/templates/${templates[kind] ?? 'entry'}.tsx`);
    actions.createPage({ path: route, component, context: { route } });
  }
  createLists(entries, actions);
  // For Netlify. Without `redirectInBrowser`, none of them reaches the browser's scripts.
  for (const { from, to } of listRedirects(entries)) {
    actions.createRedirect({ fromPath: encodeURI(from), toPath: encodeURI(to), isPermanent: true });
  }
};

/** Tells each page in src/pages which entry holds its words. */
export const onCreatePage: GatsbyNode['onCreatePage'] = ({ page, actions }) => {
  if (page.context?.route || page.path.startsWith('/dev-404-page')) return;
  const route = page.path.replace(/(?<=.)\/$|\.html$/, '');
  actions.createPage({ ...page, context: { route } });
};
