import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { lookup } from 'mrmime';
import { headersFor, type HeaderMap, type Hosting } from '../hosting';
import { encodings, suffixes, type Encoding } from './encodings';
import type { FileStore, StoredFile } from './files';

/** One way to send a resource, with its headers worked out ahead of any request. */
export interface Variant {
  file: StoredFile;
  headers: HeaderMap;
}

export interface Resource {
  plain: Variant;
  compressed: (Variant & { encoding: Encoding })[];
}

/** Every path that the site answers. A request is looked up here and never joined to the disk. */
export interface SiteIndex {
  resources: Map<string, Resource>;
  redirects: Map<string, string>;
  /** By the folder that each one speaks for; the root's key is empty. */
  notFoundPages: Map<string, Resource>;
}

/** Leaves out links, which could lead out of the folder, and hidden files. */
function listFiles(directory: string, folder = ''): string[] {
  return readdirSync(join(directory, folder), { withFileTypes: true }).flatMap((entry) => {
    if (entry.name.startsWith('.') && entry.name !== '.well-known') return [];
    const name = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return listFiles(directory, name);
    return entry.isFile() ? [name] : [];
  });
}

function contentType(name: string): string {
  const type = name.endsWith('.ico') ? 'image/x-icon' : lookup(name);
  if (!type) return 'application/octet-stream';
  return type.startsWith('text/') ? `${type}; charset=utf-8` : type;
}

/** Gatsby's hashes, and the fonts' shorter ones, which elsewhere could be a date. */
const hashed = /[-./][\da-f]{20,}[./]|-[\da-f]{8}\.woff2$/;

function cacheControl(name: string): string {
  const isPage = name.endsWith('.html') || name.startsWith('/page-data/');
  return hashed.test(name) && !isPage ? 'public, max-age=31536000, immutable' : 'no-cache';
}

const routeOf = (name: string): string =>
  name.endsWith('/index.html') ? name.slice(0, -'/index.html'.length) || '/' : name;

export function indexSite(directory: string, hosting: Hosting, store: FileStore): SiteIndex {
  const names = new Set(listFiles(directory));
  const index: SiteIndex = { resources: new Map(), redirects: new Map(), notFoundPages: new Map() };

  function describe(name: string): Resource {
    const available = encodings.filter((encoding) => names.has(name + suffixes[encoding]));
    const shared = {
      'content-type': contentType(name),
      'cache-control': cacheControl(name),
      ...(available.length > 0 && { vary: 'Accept-Encoding' }),
      ...headersFor(hosting, routeOf(name)),
    };
    const variant = (suffix: string, own?: HeaderMap): Variant => {
      const file = store.add(join(directory, name + suffix));
      const headers = { ...shared, ...own, etag: file.etag, 'content-length': `${file.size}` };
      return { file, headers };
    };
    return {
      plain: variant(''),
      compressed: available.map((encoding) => ({
        encoding,
        ...variant(suffixes[encoding], { 'content-encoding': encoding }),
      })),
    };
  }

  for (const name of names) {
    const isSibling = /\.(br|gz)$/.test(name) && names.has(name.slice(0, -'.br'.length));
    if (isSibling) continue;

    const notFoundFolder = name === '/404.html' ? '' : /^(.*)\/404\/index\.html$/.exec(name)?.[1];
    if (notFoundFolder !== undefined) {
      // Gatsby writes the root's page twice. 404.html is the one that hosts use.
      if (name === '/404/index.html' && names.has('/404.html')) continue;
      index.notFoundPages.set(notFoundFolder, describe(name));
      continue;
    }

    const route = routeOf(name);
    index.resources.set(route, describe(name));
    if (route !== name) {
      const location = route.split('/').map(encodeURIComponent).join('/');
      index.redirects.set(name, location);
      if (route !== '/') index.redirects.set(`${route}/`, location);
    }
  }

  for (const { from, to } of hosting.redirects) {
    const location = to.replace(/[^!-~]+/g, encodeURI);
    index.redirects.set(from, location).set(`${from}/`, location);
  }
  return index;
}
