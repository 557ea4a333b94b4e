import { chooseDelivery, describeDelivery } from '../src/server/delivery';
import { openMailbox } from '../src/server/open-mailbox';
import { readSettings } from '../src/server/settings';
import { checkBuildSettings, gatsbyEnvironment } from './build/build-settings';
import { removeStamp } from './build/build-stamp';
import { startDiskServer } from './lib/disk-server';
import { prepareCache } from './build/gatsby-cache';
import { availablePort } from './lib/ports';
import { command, launchTool, mustSucceed, projectRoot } from './lib/processes';

// The development server can read any file in the project, so it listens only on loopback.
const host = '127.0.0.1';

command(async () => {
  const env = { ...process.env, HOST: host, TRUST_PROXY: '0' };
  const settings = readSettings(env);
  checkBuildSettings(env);
  const port = `${await availablePort(settings.port)}`;

  const delivery = chooseDelivery(settings);
  const mailbox = delivery.to === 'mailbox' ? await openMailbox(settings) : undefined;
  const editor = await startDiskServer(projectRoot, Number(port));
  try {
    // `gatsby develop` overwrites public/, so it no longer holds a build that can be served.
    removeStamp(projectRoot);
    prepareCache(projectRoot, env, 'develop');

    console.log(`Site:    http://${host}:${port} (once Gatsby has started)`);
    console.log(`Editor:  http://${host}:${port}/admin`);
    if (mailbox) console.log(`Mailbox: ${mailbox.url}`);
    console.log(describeDelivery(delivery));

    const ports = { PORT: port, MAILBOX_PORT: mailbox && new URL(mailbox.url).port };
    const gatsby = launchTool('gatsby', ['develop', '--host', host, '--port', port], {
      env: gatsbyEnvironment({ ...env, ...ports, EDITOR_DISK_URL: editor.url }, 'development'),
      ownGroup: true,
    });
    await mustSucceed(gatsby, 'The development server stopped.');
  } finally {
    await editor.stop();
    await mailbox?.close();
  }
});
