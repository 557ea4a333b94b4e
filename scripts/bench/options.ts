import { parseArgs } from 'node:util';
import { readAddress } from '../../src/lib/environment';
import { Failure } from '../../src/lib/failure';

const allParts = ['pages', 'server', 'build', 'enquiries', 'editor', 'import'] as const;

export interface Options {
  parts: (typeof allParts)[number][];
  runs: number;
  routes: string[];
  against?: string;
}

const usage = `Usage: npm run bench -- [--only ${allParts.join()}] [--runs 5] [--routes /,/contact] [--against URL]`;

function parse(args: string[]): Record<'only' | 'runs' | 'routes', string> & { against?: string } {
  const options = {
    only: { type: 'string', default: 'pages,server,build' },
    runs: { type: 'string', default: '5' },
    routes: { type: 'string', default: '/,/ar,/services/red-team,/contact,/breach-deadlines' },
    against: { type: 'string' },
  } as const;
  try {
    return parseArgs({ args, options }).values;
  } catch (error) {
    throw new Failure(`${(error as Error).message}\n${usage}`);
  }
}

export function readOptions(args: string[]): Options {
  const { only, runs, routes, against } = parse(args);
  const named = only.split(',');
  const unknown = named.find((name) => !allParts.some((part) => part === name));
  if (unknown !== undefined) throw new Failure(`--only has no part "${unknown}".\n${usage}`);
  if (!/^[1-9]\d*$/.test(runs)) {
    throw new Failure(`--runs must be a whole number from 1, not "${runs}".`);
  }
  const stray = routes.split(',').find((route) => !route.startsWith('/'));
  if (stray !== undefined) throw new Failure(`--routes takes paths like /about, not "${stray}".`);
  if (against !== undefined && !/pages|server/.test(only)) {
    throw new Failure('--against compares pages and servers, which --only leaves out.');
  }
  return {
    parts: allParts.filter((part) => named.includes(part)),
    runs: Number(runs),
    routes: routes.split(','),
    against: readAddress({ '--against': against }, '--against', ['https', 'http']),
  };
}
