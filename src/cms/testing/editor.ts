import { dirname } from 'node:path';
import { startDecapServer } from '../../../scripts/lib/decap-server';
import type { Data } from '../../lib/records';
import { format } from '../format';
import { siteBackend, type SiteBackend } from '../store/backend';
import type { InnerBackend } from '../store/repository';
import type { Screen } from '../store/workspace';

export interface TestEditor {
  backend: SiteBackend;
  screen: jest.Mocked<Screen>;
  /** The form's values for a file, by the name that Decap knows it by. */
  open(path: string): Promise<Data>;
  save(path: string, data: Data, newEntry?: boolean): Promise<unknown>;
}

const running: (() => Promise<void>)[] = [];
afterAll(() => Promise.all(running.map((stop) => stop())));

/** The editor without its forms, saving to `content` through a real decap-server. */
export async function editorOn(content: string): Promise<TestEditor> {
  const { url, stop } = await startDecapServer(dirname(content), 'http://127.0.0.1');
  running.push(stop);

  async function ask(action: string, params: object): Promise<unknown> {
    const response = await fetch(`${url}/api/v1`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ action, params: { branch: 'main', ...params } }),
    });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }

  // Decap's own client exists only inside its browser script. The journey covers that.
  const client: Partial<InnerBackend> = {
    persistMedia: async (asset, options) =>
      ask('persistMedia', {
        asset: { path: asset.path, content: await asset.toBase64(), encoding: 'base64' },
        options,
      }),
    persistEntry: (submission) =>
      ask('persistEntry', {
        ...submission,
        options: { commitMessage: 'Save', useWorkflow: false, status: 'draft' },
      }),
    deleteFiles: (paths, commitMessage) =>
      ask('deleteFiles', { paths, options: { commitMessage } }),
  };
  const screen = {
    showProblems: jest.fn(),
    showUses: jest.fn(),
    showConflict: jest.fn(),
    isReplacing: jest.fn(() => false),
    isUnpublishing: jest.fn(() => false),
  };
  const settings = { destination: { serverUrl: url }, otherFiles: [] };
  const backend = siteBackend(client as InnerBackend, settings, screen);
  return {
    backend,
    screen,
    open: async (path) => format.fromFile((await backend.getEntry(path)).data),
    save: (path, data, newEntry = false) =>
      backend.persistEntry(
        { dataFiles: [{ path, slug: 'page', raw: format.toFile(data) }], assets: [] },
        { newEntry, useWorkflow: false },
      ),
  };
}
