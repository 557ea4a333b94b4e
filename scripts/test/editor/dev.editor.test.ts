import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { copySources } from '../../build/build-copy';
import { exampleContent } from '../../build/build-example';
import { availablePort } from '../../lib/ports';
import { launchTool, projectRoot } from '../../lib/processes';
import { untilPrinted } from '../../lib/until-printed';
import { isolated } from '../run-cypress';
import { closedBrowser, newVisit } from './testing/writer';

test('under npm run dev, /admin saves to content/ with no account, and the site follows', async () => {
  const root = copySources('editor-dev', exampleContent);
  rmSync(join(root, 'scripts'), { recursive: true, force: true });
  cpSync(join(projectRoot, 'scripts'), join(root, 'scripts'), { recursive: true });
  const port = await availablePort(0);
  const dev = launchTool('tsx', ['scripts/dev.ts'], {
    cwd: root,
    env: { ...process.env, ...isolated, PORT: `${port}`, MAILBOX_PORT: '0', MAILBOX_DIR: '' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const browser = await closedBrowser();
  try {
    await untilPrinted(dev, /You can now view/, 'npm run dev did not start.');
    const visit = await newVisit(browser);
    const writer = await visit.tab(`http://127.0.0.1:${port}/admin`);
    await writer.open('services/entries/red-team');
    await writer.type('title', ' by Night');
    await writer.rename('siege');
    await writer.save();
    expect(readFileSync(join(root, 'content/services/siege.md'), 'utf8')).toContain(
      'Operations by Night',
    );

    const { page } = await visit.tab(`http://127.0.0.1:${port}/services`);
    await page
      .locator('main a[href="/services/siege"]', { hasText: 'by Night' })
      .first()
      .waitFor({ timeout: 120_000 });

    const empty = { method: 'POST', body: new URLSearchParams() };
    expect((await fetch(`http://127.0.0.1:${port}/api/forms/paper`, empty)).status).toBe(422);
  } finally {
    await Promise.all([browser.close(), dev.stop()]);
  }
}, 600_000);
