import { runQueueCommand } from '../src/server/queue-command';
import { command } from './lib/processes';

command(async () => console.log(await runQueueCommand(process.argv.slice(2), process.env)));
