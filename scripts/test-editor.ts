import { command, launchTool, mustSucceed } from './lib/processes';
import { ensureSystemPackages } from './setup/system-packages';

command(async () => {
  const [suite, ...rest] = process.argv.slice(2);
  await ensureSystemPackages(['chromium']);
  const args = [
    '--config',
    'jest.editor.config.mjs',
    '--testMatch',
    `**/*.${suite}.test.ts`,
    '--verbose',
    ...rest,
  ];
  const env = { ...process.env, NODE_ENV: 'test' } as const;
  await mustSucceed(launchTool('jest', args, { env, ownGroup: true }), 'The editor is broken.');
});
