import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { build, type Plugin } from 'esbuild';
import type { GatsbyNode } from 'gatsby';
import type { Destination, EditorSettings } from '../cms/settings';
import { readDefaults } from '../engine/defaults/files';
import { listFiles } from '../lib/list-files';
import { decapFolder } from './decap-files';
import { watchContent } from './develop';
import { brandOf } from './editor-brand';
import { editorSettings } from './editor-settings';
import { buildSettings } from './settings';

const tagFor = (name: string): string =>
  name.endsWith('.css')
    ? `<link rel="stylesheet" href="/admin/${name}">`
    : `<script defer src="/admin/${name}"></script>`;

const page = (files: string[]): string => `<!DOCTYPE html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>Editor</title>
<link rel="icon" href="/favicon.svg" type="image/svg+xml">
${files.map(tagFor).join('\n')}
</head>
<body><noscript>The editor needs JavaScript.</noscript></body>
</html>
`;

/** Compiles defaults/ into the editor, which runs in a browser and cannot read the disk. */
const builtInDefaults: Plugin = {
  name: 'built-in-defaults',
  setup({ onLoad }) {
    const files = listFiles('defaults').map((file) => [file, readDefaults(file)]);
    const contents = `const files = ${JSON.stringify(Object.fromEntries(files))};
      export const readDefaults = (file) => files[file];`;
    onLoad({ filter: /engine.defaults.files\.ts$/ }, () => ({ contents }));
  },
};

/** The script and the style sheet, by name. */
async function bundleEditor(
  root: string,
  settings: EditorSettings,
): Promise<Record<string, string>> {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: { editor: 'src/cms/main.ts' },
    outdir: 'admin',
    bundle: true,
    minify: true,
    plugins: [builtInDefaults],
    target: 'es2022',
    define: {
      'process.env.NODE_ENV': '"production"',
      EDITOR_SETTINGS: JSON.stringify(settings),
      EDITOR_BRAND: JSON.stringify(brandOf(join(root, 'content'))),
    },
    write: false,
  });
  return Object.fromEntries(outputFiles.map(({ path, text }) => [basename(path), text]));
}

async function writeEditor(root: string, destination: Destination): Promise<void> {
  const folder = join(root, 'public', 'admin');
  const decap = decapFolder(root);
  const files = {
    ...(await bundleEditor(root, editorSettings(root, destination))),
    'decap-cms.js': readFileSync(join(decap, 'decap-cms.js'), 'utf8').replace(
      /\/\/# sourceMappingURL=\S+\s*$/,
      '',
    ),
  };
  mkdirSync(folder, { recursive: true });
  const names = Object.entries(files).map(([name, text]) => {
    const hashed = name.replace(
      '.',
      `-${createHash('sha256').update(text).digest('hex').slice(0, 20)}.`,
    );
    // Do not rewrite an existing file: a browser may be downloading it.
    if (!existsSync(join(folder, hashed))) writeFileSync(join(folder, hashed), text);
    return hashed;
  });
  copyFileSync(join(decap, 'decap-cms.js.LICENSE.txt'), join(folder, 'decap-cms.js.LICENSE.txt'));
  writeFileSync(join(folder, 'index.html'), page(names));
}

/** Writes public/admin, apart from Gatsby's bundles. With no destination, removes it. */
export async function replaceEditor(root: string, destination?: Destination): Promise<void> {
  rmSync(join(root, 'public', 'admin'), { recursive: true, force: true });
  if (destination) await writeEditor(root, destination);
}

export const onPreBuild: GatsbyNode['onPreBuild'] = () =>
  replaceEditor(process.cwd(), buildSettings().editor);

interface DevServer {
  get(
    path: string,
    answer: (_: unknown, response: { sendFile(...to: unknown[]): void }) => void,
  ): void;
}

/** Under `npm run dev`, the editor saves to disk whatever CMS_REPO says. */
export const onCreateDevServer: GatsbyNode['onCreateDevServer'] = async ({ app, reporter }) => {
  const serverUrl = globalThis.process.env.DECAP_SERVER_URL;
  if (!serverUrl) return;
  try {
    await replaceEditor(process.cwd(), { serverUrl });
    // Rebuild the editor when its brand or its list of translatable pages changes.
    const baked = (): string =>
      JSON.stringify([
        editorSettings(process.cwd(), { serverUrl }).translatable,
        brandOf(resolve('content')),
      ]);
    let listed = baked();
    await watchContent(reporter, async () => {
      const current = baked();
      if (current !== listed) await writeEditor(process.cwd(), { serverUrl });
      listed = current;
    });
    (app as DevServer).get('/admin', (_, response) =>
      response.sendFile('index.html', { root: resolve('public', 'admin') }),
    );
  } catch (error) {
    reporter.warn(`The site runs without its editor. ${(error as Error).message}`);
  }
};
