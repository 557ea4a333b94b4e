import type { Result } from 'lighthouse';
import { Failure } from '../../src/lib/failure';
import { buildIfStale } from '../build/build-site';
import { interrupted, projectRoot } from '../lib/processes';
import { kilobytes, median, milliseconds, plain, times, type Unit } from './figures';
import type { Options } from './options';
import type { Table } from './report';
import { checkRoutes, counterpartOf, withServer } from './site';

const audits = {
  'Largest paint': ['largest-contentful-paint', milliseconds],
  Blocking: ['total-blocking-time', milliseconds],
  'Main thread': ['mainthread-work-breakdown', milliseconds],
  'First view': ['total-byte-weight', kilobytes],
  Shift: ['cumulative-layout-shift', plain],
} satisfies Record<string, [string, Unit]>;

const units: Unit[] = [plain, ...Object.values(audits).map(([, unit]) => unit)];

const figuresOf = (result: Result): number[] => [
  Math.round((result.categories.performance?.score ?? NaN) * 100),
  ...Object.values(audits).map(([id]) => result.audits[id]?.numericValue ?? NaN),
];

/** One run in a new browser, as Lighthouse's own command does it. */
async function audit(url: string): Promise<number[]> {
  interrupted.throwIfAborted();
  const { default: lighthouse } = await import('lighthouse');
  const { launch } = await import('chrome-launcher');
  // Chromium will not start as root with its sandbox on.
  const chromeFlags = ['--headless', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
  const browser = await launch({ chromeFlags, handleSIGINT: false }).catch((error: Error) => {
    throw new Failure(
      `Chromium did not start. Put it on PATH or set CHROME_PATH. ${error.message}`,
    );
  });
  try {
    const scored = ['first-contentful-paint', 'speed-index'];
    const onlyAudits = [...scored, ...Object.values(audits).map(([id]) => id)];
    const flags = { port: browser.port, onlyAudits, disableFullPageScreenshot: true };
    const result = (await lighthouse(url, flags))?.lhr;
    if (result && !result.runtimeError) return figuresOf(result);
    throw new Failure(`Lighthouse could not measure ${url}. ${result?.runtimeError?.message}`);
  } finally {
    browser.kill();
  }
}

function rowOf(route: string, ours: number[][], theirs: number[][]): string[] {
  // Now and then a run ends with no timings and no error.
  const middle = (runs: number[][], at: number): number =>
    median(runs.map((run) => run[at] ?? NaN).filter(Number.isFinite));
  const cells = units.map((unit, at) => {
    const [own, other] = [middle(ours, at), middle(theirs, at)];
    if (theirs.length === 0) return unit(own);
    return `${unit(own)} (${unit === plain || other === 0 ? unit(other) : times(own / other)})`;
  });
  return [route, ...cells];
}

export async function measurePages({ routes, runs, against }: Options): Promise<Table> {
  await buildIfStale(projectRoot, process.env);
  const samples = routes.map((route) => ({
    route,
    ours: [] as number[][],
    theirs: [] as number[][],
  }));
  await withServer(projectRoot, async ({ url }) => {
    await checkRoutes(url, routes);
    const others = await Promise.all(routes.map((route) => counterpartOf(route, against)));
    // Round by round, so that a busy minute spoils one run of each page and not all of one.
    for (let run = 1; run <= runs; run++) {
      console.log(`Pages, run ${run} of ${runs}`);
      for (const [at, { route, ours, theirs }] of samples.entries()) {
        ours.push(await audit(url + route));
        if (others[at]) theirs.push(await audit(others[at]));
      }
    }
  });
  return {
    method:
      `Pages: Lighthouse on its mobile setting, median of ${runs}.` +
      (against ? ` In brackets is the ratio to ${against}, or its own score and shift.` : ''),
    columns: ['Page', 'Score', ...Object.keys(audits)],
    rows: samples.map(({ route, ours, theirs }) => rowOf(route, ours, theirs)),
    samples,
  };
}
