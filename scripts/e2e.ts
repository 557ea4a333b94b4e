import { runJourneys } from './lib/journeys';
import { command } from './lib/processes';
import { ensureCypressBinary } from './setup/cypress-binary';
import { ensureSystemPackages, forCypress } from './setup/system-packages';

const [mode, ...extraArgs] = process.argv.slice(2);

command(async () => {
  await ensureSystemPackages(forCypress);
  await ensureCypressBinary();
  await runJourneys(mode === 'open' ? 'open' : 'run', extraArgs);
});
