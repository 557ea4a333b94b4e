import { watch } from 'chokidar';
import type { Reporter } from 'gatsby';

export const isDeveloping = (): boolean => process.env.NODE_ENV === 'development';

// Debounce, because one save or branch switch fires many events.
const quietMs = 100;

/** Runs `task` now, and again after each burst of changes, one run at a time. */
export function watchContent(reporter: Reporter, task: () => Promise<void>): Promise<void> {
  const report = (error: Error) => void reporter.error(error);
  let running = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  const run = () => (running = running.then(task).catch(report));

  const watcher = watch(['content', 'static'], { ignoreInitial: true });
  watcher.on('error', report).on('all', () => {
    clearTimeout(timer);
    timer = setTimeout(run, quietMs);
  });
  return new Promise((resolve) => watcher.once('ready', () => resolve(run())));
}
