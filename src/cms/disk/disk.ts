import { decode } from '../../engine/read/decode';
import { identify } from '../../engine/read/identify';
import { root } from '../files';

/** content/, through the server that `npm run dev` starts. Paths begin with content/. */
export interface Disk {
  /** Every path, with its text if it is a page. Only what has changed is fetched. */
  files(): Promise<Map<string, string | undefined>>;
  read(path: string): Promise<Blob>;
  write(path: string, contents: Blob): Promise<void>;
  remove(path: string): Promise<void>;
}

const isPage = (path: string): boolean => identify(path.slice(root.length)).role === 'entry';

function textOf(bytes: Uint8Array): string {
  try {
    return decode(bytes).text;
  } catch {
    // The form then says what is wrong with it.
    return new TextDecoder().decode(bytes);
  }
}

export function openDisk(url: string): Disk {
  const pages = new Map<string, { version: string; text: string; hasCrlf: boolean }>();

  async function ask(path: string, init?: RequestInit): Promise<Response> {
    const address = `${url}/${path.split('/').map(encodeURIComponent).join('/')}`;
    const response = await fetch(address, init).catch(() => {
      throw new Error('The editor’s server has stopped. Run npm run dev, and save again.');
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response;
  }

  async function pageAt(path: string, version: string): Promise<string> {
    const known = pages.get(path);
    if (known?.version === version) return known.text;
    const bytes = new Uint8Array(await (await ask(path)).arrayBuffer());
    const text = textOf(bytes);
    pages.set(path, { version, text, hasCrlf: bytes.includes(13) });
    return text;
  }

  return {
    async files() {
      const versions = Object.entries((await (await ask(root)).json()) as Record<string, string>);
      const files = versions.map(
        async ([path, version]) =>
          [path, isPage(path) ? await pageAt(path, version) : undefined] as const,
      );
      return new Map(await Promise.all(files));
    },
    async read(path) {
      const page = pages.get(path);
      return page ? new Blob([page.text]) : (await ask(path)).blob();
    },
    async write(path, contents) {
      const old = pages.get(path);
      const text = isPage(path) ? await contents.text() : undefined;
      // Sveltia trims a file and unifies its line ends. Neither may count as a change.
      if (old && old.text.trim() === text?.trim()) return;
      await ask(path, {
        method: 'PUT',
        body: old?.hasCrlf ? text?.replaceAll('\n', '\r\n') : contents,
      });
      if (text !== undefined)
        pages.set(path, { version: '', text, hasCrlf: old?.hasCrlf ?? false });
    },
    async remove(path) {
      await ask(path, { method: 'DELETE' });
      pages.delete(path);
    },
  };
}
