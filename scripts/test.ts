import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '../src/lib/failure';
import { everySuite, journeys, runJourneys } from './test/journeys';
import { buildRealSite, namesStandIn, specLeftOut } from './test/real-site';
import { command, launch, mustSucceed, projectRoot } from './lib/processes';
import { ensureCypressBinary } from './setup/cypress-binary';
import { ensureSystemPackages, forJest } from './setup/system-packages';

const queryTypes = join(projectRoot, 'types', 'gatsby.d.ts');

function runScript(script: string): Promise<void> {
  // React's production build has no test helpers, and the shell may have asked for it.
  const env = { ...process.env, NODE_ENV: 'test' } as const;
  const step = launch(`npm run ${script}`, [], { env, shell: true, ownGroup: true });
  return mustSucceed(step, `npm run ${script} failed.`);
}

command(async () => {
  await ensureSystemPackages(forJest);
  await ensureCypressBinary();

  // Lint takes longest and uses one core, so Jest starts on the other.
  await Promise.all([runScript('lint'), runScript('typecheck').then(() => runScript('test:unit'))]);
  const committedTypes = readFileSync(queryTypes, 'utf8');
  await buildRealSite();
  if (readFileSync(queryTypes, 'utf8') !== committedTypes) {
    throw new Failure('A page query has changed. The build rewrote types/gatsby.d.ts: commit it.');
  }
  await runScript('test:built');
  const withSpec = namesStandIn();
  await runJourneys('run', withSpec ? everySuite : journeys, []);
  if (!withSpec) console.log(specLeftOut);
});
