import { everySuite, runJourneys } from './lib/journeys';
import { command, launch, mustSucceed } from './lib/processes';
import { ensureCypressBinary } from './setup/cypress-binary';
import { ensureSystemPackages, forCypress, forJest } from './setup/system-packages';

command(async () => {
  await ensureSystemPackages([...forJest, ...forCypress]);
  await ensureCypressBinary();

  // React's production build has no test helpers, and the shell may have asked for it.
  const env = { ...process.env, NODE_ENV: 'test' } as const;
  for (const script of ['lint', 'typecheck', 'test:unit']) {
    const step = launch(`npm run ${script}`, [], { env, shell: true, ownGroup: true });
    await mustSucceed(step, `npm run ${script} failed.`);
  }
  await runJourneys('run', everySuite, []);
});
