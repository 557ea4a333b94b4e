import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import type { GatsbyNode } from 'gatsby';
import type { Destination, EditorSettings } from '../cms/settings';
import { readDefaults } from '../engine/defaults/files';
import { listFiles } from '../lib/list-files';
import { editorSettings } from './editor-settings';
import { editorPolicy } from './headers';
import { buildSettings } from './settings';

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

const folderIn = (root: string): string => join(root, 'public', 'admin');

/** Writes the editor's scripts, styles and fonts. Resolves to the tags that load them. */
async function bundleEditor(root: string): Promise<string> {
  const outdir = folderIn(root);
  rmSync(outdir, { recursive: true, force: true });
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: { editor: 'src/cms/main.tsx' },
    entryNames: '[name]-[hash]',
    ...{ outdir, bundle: true, splitting: true, format: 'esm', minify: true, metafile: true },
    // Sveltia loads these for colouring code, maps and shrinking SVG, which are switched off.
    external: ['@shikijs/*', 'leaflet/*', 'terra-draw*', 'svgo/*'],
    plugins: [builtInDefaults],
    target: 'es2022',
    define: { 'process.env.NODE_ENV': '"production"' },
  });
  const sveltia = join(root, 'node_modules/@sveltia/cms');
  const filter = (path: string): boolean => !/\.(js|map|png|wasm)$/.test(path);
  cpSync(join(sveltia, 'npm/assets'), join(outdir, 'assets'), { recursive: true, filter });
  cpSync(join(sveltia, 'LICENSE.txt'), join(outdir, 'sveltia-cms.LICENSE.txt'));

  const names = Object.keys(metafile.outputs).map((path) => basename(path));
  const [script, styles] = ['js', 'css'].map((type) =>
    names.find((name) => name.startsWith('editor-') && name.endsWith(type)),
  );
  return `<link rel="stylesheet" href="/admin/${styles}">
<script type="module" src="/admin/${script}"></script>`;
}

function editorPage(tags: string, settings: EditorSettings): string {
  return `<!DOCTYPE html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${editorPolicy(settings.destination)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<script type="application/json" id="settings">${JSON.stringify(settings).replaceAll('<', '\\u003c')}</script>
${tags}
</head>
<body><noscript>The editor needs JavaScript.</noscript></body>
</html>
`;
}

/** Writes public/admin, apart from Gatsby's bundles. With no destination, removes it. */
export async function replaceEditor(root: string, destination?: Destination): Promise<void> {
  if (!destination) return rmSync(folderIn(root), { recursive: true, force: true });
  const page = editorPage(await bundleEditor(root), editorSettings(root, destination));
  writeFileSync(join(folderIn(root), 'index.html'), page);
}

export const onPreBuild: GatsbyNode['onPreBuild'] = () =>
  replaceEditor(process.cwd(), buildSettings().editor);

interface DevServer {
  get(path: string, answer: (_: unknown, response: { send(html: string): void }) => void): void;
}

/** Under `npm run dev`, the editor saves to disk whatever CMS_REPO says. */
export const onCreateDevServer: GatsbyNode['onCreateDevServer'] = async ({ app }) => {
  const diskUrl = process.env.EDITOR_DISK_URL;
  if (!diskUrl) return;
  const tags = await bundleEditor(process.cwd());
  (app as DevServer).get('/admin', (_, response) =>
    response.send(editorPage(tags, editorSettings(process.cwd(), { diskUrl }))),
  );
};
