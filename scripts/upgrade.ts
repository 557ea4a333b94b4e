import { Failure } from '../src/lib/failure';
import { command, projectRoot } from './lib/processes';
import { upgrade } from './upgrade/upgrade';

command(async () => {
  const [source, ...others] = process.argv.slice(2);
  if (!source || source.startsWith('-') || others.length > 0) {
    throw new Failure(
      'Name the release: npm run upgrade -- URL, where URL is a Git address or a folder.',
    );
  }
  await upgrade(projectRoot, source);
});
