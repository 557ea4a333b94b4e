import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { readEntry } from '../../src/engine/read/entry';
import { indexPath } from '../../src/features/search/index-format';
import { indexFiles, type IndexedPage } from '../../src/features/search/indexing/index-files';
import { startSiteServer, type SiteServer } from '../../src/server/site-server';
import { median, milliseconds, times } from './figures';
import { commonWord, post } from './generated-posts';
import type { Options } from './options';
import { measureColumns, measureRow, type Table } from './report';
import { timeSearch } from './search-timing';

function pageOf(number: number): IndexedPage {
  const { entry } = readEntry(`blog/generated-${number}.md`, post(number));
  if (!entry) throw new Error(`Generated post ${number} cannot be read.`);
  const { route, record, body } = entry;
  return {
    link: route,
    title: String(record.title),
    description: String(record.description),
    keywords: [],
    blocks: body.split('\n\n').map((text) => ({ text, isHeading: text.startsWith('#') })),
  };
}

function serveIndex(directory: string, posts: number): Promise<SiteServer> {
  const pages = Array.from({ length: posts }, (_, index) => pageOf(index + 1));
  for (const [file, text] of indexFiles('en', pages, [])) {
    const path = join(directory, indexPath, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  const refuse = (): Promise<Response> => Promise.resolve(new Response(null, { status: 404 }));
  return startSiteServer({
    ...{ host: '127.0.0.1', port: 0, directory, hosting: { headers: [], redirects: [] } },
    ...{
      contact: refuse,
      forms: refuse,
      newsletter: refuse,
      health: async () => ({ status: 'ok', backlog: 0 }),
    },
  });
}

/** A first search at each size of blog, on an index made without a build. */
export async function measureSearchSizes({ posts, runs }: Options): Promise<Table> {
  const folder = mkdtempSync(join(tmpdir(), 'bench-search-'));
  const sites: { posts: number; server: SiteServer; taken: number[] }[] = [];
  try {
    for (const count of posts) {
      const server = await serveIndex(join(folder, `${count}`), count);
      sites.push({ posts: count, server, taken: [] });
      // Uncounted, or the first size would pay for compiling the code.
      await timeSearch(server.url, commonWord);
    }
    for (let run = 0; run < runs; run++) {
      for (const { server, taken } of sites) {
        taken.push((await timeSearch(server.url, commonWord)).coldMs);
      }
    }
  } finally {
    await Promise.all(sites.map(({ server }) => server.close()));
    rmSync(folder, { recursive: true, force: true });
  }

  const rows = sites.flatMap(({ posts, taken }, index) => {
    const own = measureRow(`Search, ${posts} posts`, median(taken), milliseconds);
    const fewer = sites[index - 1];
    if (!fewer) return [own];
    const ratio = median(taken) / median(fewer.taken);
    return [own, measureRow(`  against ${fewer.posts}`, ratio, times, { atMost: 2 })];
  });
  return {
    method:
      'Search: a word that is in every generated post, in Node, over loopback, with nothing ' +
      `cached. The sizes take turns, for the median of ${runs}.`,
    columns: measureColumns,
    rows,
    samples: sites.map(({ posts, taken }) => ({ posts, taken })),
  };
}
