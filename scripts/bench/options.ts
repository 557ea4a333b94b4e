import { parseArgs } from 'node:util';
import { readAddress } from '../../src/lib/environment';
import { Failure } from '../../src/lib/failure';
import { defaultBaseline } from './baseline';

const allParts = [
  'pages',
  'clicks',
  'build',
  'server',
  'enquiries',
  'editor',
  'import',
  'search',
  'posts',
] as const;

export type Part = (typeof allParts)[number];

export interface Options {
  parts: Part[];
  runs: number;
  /** In place of the sitemap's. */
  routes?: string[];
  against?: string;
  /** The commit, or the built folder, that pages and clicks are compared with. */
  baseline?: string;
  /** The sizes of blog to build, smallest first. */
  posts: number[];
}

const usage =
  'Usage: npm run bench -- [--only pages,clicks,build,server,enquiries,editor,import,search,posts] [--runs 5] [--routes /,/contact] [--against URL] [--baseline COMMIT|FOLDER|none] [--posts 200,2000]';

function parse(
  args: string[],
): Partial<Record<'only' | 'runs' | 'routes' | 'against' | 'baseline' | 'posts', string>> {
  const text = { type: 'string' } as const;
  try {
    return parseArgs({
      args,
      options: { only: text, runs: text, routes: text, against: text, baseline: text, posts: text },
    }).values;
  } catch (error) {
    throw new Failure(`${(error as Error).message}\n${usage}`);
  }
}

export function readOptions(args: string[]): Options {
  const {
    only,
    runs = '5',
    routes,
    against,
    baseline = defaultBaseline,
    posts = '200,2000',
  } = parse(args);

  // Thousands of posts take many minutes to build, so that part runs only when it is named.
  const named = only?.split(',') ?? allParts.filter((part) => part !== 'posts');
  const unknown = named.find((name) => !allParts.some((part) => part === name));
  if (unknown !== undefined) throw new Failure(`--only has no part "${unknown}".\n${usage}`);
  const parts = allParts.filter((part) => named.includes(part));

  if (!/^[1-9]\d*$/.test(runs)) {
    throw new Failure(`--runs must be a whole number from 1, not "${runs}".`);
  }
  if (!/^[1-9]\d*(,[1-9]\d*)*$/.test(posts)) {
    throw new Failure(`--posts takes counts like 200,2000, not "${posts}".`);
  }
  const stray = routes?.split(',').find((route) => !route.startsWith('/'));
  if (stray !== undefined) throw new Failure(`--routes takes paths like /about, not "${stray}".`);
  if (against !== undefined && !parts.includes('pages')) {
    throw new Failure('--against compares pages, which --only leaves out.');
  }

  return {
    parts,
    runs: Number(runs),
    posts: posts
      .split(',')
      .map(Number)
      .sort((a, b) => a - b),
    baseline: baseline === 'none' ? undefined : baseline,
    routes: routes?.split(','),
    against: readAddress({ '--against': against }, '--against', ['https', 'http']),
  };
}
