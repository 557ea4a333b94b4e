// The File System Access API, as far as Sveltia uses it, for any browser and with no folder picker.
// Its fields are private so that a handle can be stored, as the browser's own can.
import { lookup } from 'mrmime';
import type { Disk } from './disk';

interface Folder {
  disk: Disk;
  paths: Set<string>;
}

class FileHandle {
  readonly kind = 'file';
  #folder: Folder;
  #path: string;
  #written?: Blob;

  constructor(folder: Folder, path: string) {
    this.#folder = folder;
    this.#path = path;
  }

  get name(): string {
    return this.#path.replace(/^.*\//, '');
  }

  async getFile(): Promise<File> {
    const contents = this.#written ?? (await this.#folder.disk.read(this.#path));
    return new File([contents], this.name, { type: lookup(this.name) });
  }

  createWritable(): object {
    const write = async (data: BlobPart): Promise<void> => {
      this.#written = new Blob([data]);
      // A save is written under a hidden name and then moved, and only the move need reach the disk.
      if (this.name.startsWith('.')) return;
      await this.#folder.disk.write(this.#path, this.#written);
      this.#folder.paths.add(this.#path);
    };
    return { write, close: () => undefined };
  }

  async move(to: DirectoryHandle, name: string): Promise<void> {
    const { disk, paths } = this.#folder;
    await disk.write(to.path + name, await this.getFile());
    paths.add(to.path + name);
    if (paths.delete(this.#path)) await disk.remove(this.#path);
    this.#path = to.path + name;
  }
}

class DirectoryHandle {
  readonly kind = 'directory';
  #folder: Folder;

  /** `path` is empty, or ends in a slash. */
  constructor(
    folder: Folder,
    readonly path: string,
  ) {
    this.#folder = folder;
  }

  *entries(): Generator<[string, FileHandle | DirectoryHandle]> {
    const inside = [...this.#folder.paths].filter((path) => path.startsWith(this.path));
    const steps = inside.map((path) => path.slice(this.path.length).replace(/\/.*/, '/'));
    for (const step of new Set(steps)) {
      const name = step.replace(/\/$/, '');
      yield [name, name === step ? this.getFileHandle(name) : this.getDirectoryHandle(name)];
    }
  }

  getDirectoryHandle(name: string): DirectoryHandle {
    return new DirectoryHandle(this.#folder, `${this.path}${name}/`);
  }

  getFileHandle(name: string): FileHandle {
    return new FileHandle(this.#folder, this.path + name);
  }

  async removeEntry(name: string): Promise<void> {
    const { disk, paths } = this.#folder;
    if (!paths.has(this.path + name)) return;
    await disk.remove(this.path + name);
    paths.delete(this.path + name);
  }
}

export async function projectFolder(disk: Disk): Promise<object> {
  return new DirectoryHandle({ disk, paths: new Set((await disk.files()).keys()) }, '');
}
