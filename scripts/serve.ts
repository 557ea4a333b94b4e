import { command, projectRoot } from './lib/processes';
import { serveSite } from './lib/serve-site';

command(() => serveSite(projectRoot));
