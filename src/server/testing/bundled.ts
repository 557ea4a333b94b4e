import { cpSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { bundleServer } from '../../build/bundle-server';
import { composeRelayContent } from '../relay-content';
import { loadContent } from '../../engine/read/load';
import { everyEdition } from '../../engine/translation/editions';
import { folderWith, type Files } from './folder';

export const enquiry = {
  firstName: 'Ada',
  lastName: 'Lovelace',
  email: 'ada@client.example',
  company: 'Analytical Engines',
  message: 'Please test our payment platform.',
};

/** The two real bundles, in a folder that has no sources and no node_modules above it. */
export async function bundleBeside(files: Files): Promise<string> {
  const workshop = folderWith({});
  symlinkSync(resolve('src'), join(workshop, 'src'), 'junction');
  await bundleServer(
    workshop,
    composeRelayContent(everyEdition(loadContent('example/content').contentFiles)),
  );

  const root = folderWith(files);
  for (const folder of ['dist', '.generated']) {
    cpSync(join(workshop, folder), join(root, folder), { recursive: true });
  }
  return root;
}
