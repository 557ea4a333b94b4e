import { everySuite, journeys, runJourneys } from './test/journeys';
import { command } from './lib/processes';
import { ensureCypressBinary } from './setup/cypress-binary';

const [mode, ...extraArgs] = process.argv.slice(2);

command(async () => {
  await ensureCypressBinary();
  if (mode === 'open') await runJourneys('open', everySuite, extraArgs);
  else await runJourneys('run', mode === 'content' ? ['shipped-content'] : journeys, extraArgs);
});
