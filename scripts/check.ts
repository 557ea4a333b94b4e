import { runCheck } from '../src/content/check/command';

process.exitCode = runCheck(process.argv.slice(2), console);
