import { runCheck } from '../src/content/check/command';

void runCheck(process.argv.slice(2), console).then((code) => (process.exitCode = code));
