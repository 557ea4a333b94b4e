import type { ServerResponse } from 'node:http';
import { createMatcher } from '../../content/redirects/match';
import { setHeaders, type Hosting } from '../hosting';
import { sendText } from '../send-text';
import { withChosenService } from './chosen-service';
import { readFiles } from './files';
import { sendFile } from './send-file';
import type { Target } from './target';

/** Gatsby's hashes, and the fonts' shorter ones, which elsewhere could be a date. */
const hashed = /[-./][\da-f]{20,}[./]|-[\da-f]{8}\.woff2$/;

function cacheControl(name: string): string {
  const isPage = name.endsWith('.html') || name.startsWith('/page-data/');
  return hashed.test(name) && !isPage ? 'public, max-age=31536000, immutable' : 'no-cache';
}

/** The query goes before any fragment, and joins one that the destination already has. */
function withQuery(location: string, query: string): string {
  if (query.length <= 1) return location;
  return location.replace(/^[^#]*/, (base) =>
    base.includes('?') ? `${base}&${query.slice(1)}` : base + query,
  );
}

/** Lists every path that the site answers. A request is looked up, and never joined to the disk. */
export function createFileServer(
  directory: string,
  hosting: Hosting,
  cacheBytes?: number,
): (response: ServerResponse, target?: Target) => Promise<void> | void {
  const files = readFiles(directory, cacheBytes);
  const routes = new Map<string, string>();
  const redirects = new Map<string, string>();
  const notFoundPages: { folder: string; route: string; name: string }[] = [];

  for (const name of files.keys()) {
    if (/\.(br|gz)$/.test(name) && files.has(name.slice(0, -'.br'.length))) continue;
    // Gatsby writes the root's page twice. 404.html is the one that hosts use.
    if (name === '/404/index.html' && files.has('/404.html')) continue;
    const route = name.replace(/\/index\.html$/, '') || '/';
    if (/^\/404\.html$|\/404\/index\.html$/.test(name)) {
      notFoundPages.push({ folder: route.replace(/404(\.html)?$/, ''), route, name });
      continue;
    }
    routes.set(route, name);
    if (route === name) continue;
    const location = route.split('/').map(encodeURIComponent).join('/');
    redirects.set(name, location);
    if (route !== '/') redirects.set(`${route}/`, location);
  }
  const ruleFor = createMatcher(hosting.redirects);
  notFoundPages.sort((a, b) => b.folder.length - a.folder.length);

  function sendNotFound(
    response: ServerResponse,
    path: string,
    status: 400 | 404,
  ): Promise<void> | void {
    const page = notFoundPages.find(({ folder }) => `${path}/`.startsWith(folder));
    if (!page) return sendText(response, status);
    // The page's own policies win: a looser one for the missing path is not meant for it.
    setHeaders(response, hosting, page.route);
    response.setHeader('cache-control', 'no-store').statusCode = status;
    return sendFile(response, files, page.name);
  }

  return (response, target) => {
    // An address that cannot be read still starts with its language.
    if (!target) return sendNotFound(response, `/${response.req.url?.slice(1)}`, 400);
    const { path, query } = target;
    const sendTo = (location: string, kept: string): void =>
      sendText(response.setHeader('location', withQuery(location, kept)), 301);
    const match = ruleFor(path, query);
    // As on Netlify, only a rule with a query wins over a file.
    if (match && (!routes.has(path) || match.rule.from.includes('?'))) {
      return sendTo(match.rule.to.replace(/[^!-~]+/g, encodeURI), match.query);
    }
    const location = redirects.get(path);
    if (location) return sendTo(location, query);

    const name = routes.get(path);
    if (name) {
      response.setHeader(
        'cache-control',
        response.getHeader('cache-control') ?? cacheControl(name),
      );
      return sendFile(response, files, withChosenService(files, name, query));
    }
    return sendNotFound(response, path, 404);
  };
}
