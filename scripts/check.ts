import { runCheck } from '../src/check/command';
import { migrate } from '../src/migrations';

void runCheck(process.argv.slice(2), console, migrate).then((code) => (process.exitCode = code));
