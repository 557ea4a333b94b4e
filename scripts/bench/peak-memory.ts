import { execFile } from 'node:child_process';

/** The resident bytes of a process and all below it, from the output of `ps -o pid,ppid,rss`. */
export function treeMemory(listing: string, root: number): number {
  const rows = listing.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
  const family = new Set([root]);
  // A set's iterator also visits what is added on the way.
  for (const parent of family) {
    for (const [pid = NaN, ppid] of rows) if (ppid === parent) family.add(pid);
  }
  return rows.reduce((sum, [pid = NaN, , kib = 0]) => sum + (family.has(pid) ? kib * 1024 : 0), 0);
}

/** Samples all that this process has started, twice a second, while `task` runs. */
export async function withPeakMemory<Result>(
  task: () => Promise<Result>,
): Promise<[Result, number]> {
  let peak = 0;
  const watch = setInterval(() => {
    execFile('ps', ['-A', '-o', 'pid=,ppid=,rss='], (error, listing) => {
      peak = error
        ? NaN
        : Math.max(peak, treeMemory(listing, process.pid) - process.memoryUsage.rss());
    });
  }, 500);
  try {
    return [await task(), peak];
  } finally {
    clearInterval(watch);
  }
}
