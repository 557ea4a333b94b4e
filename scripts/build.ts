import { buildSite } from './lib/build-site';
import { command, projectRoot } from './lib/processes';

command(() => buildSite(projectRoot, process.env));
