import { existsSync, mkdirSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pictureExtension } from '../content/images/picture';
import { BadImage, examineImage } from '../content/images/source';
import { identify } from '../engine/read/identify';
import { rewriteFile } from '../lib/replace-file';
import { slugOf } from '../lib/slug';
import { downloaderFor, NotBrought, tooBig, usualLimits, type DownloadLimits } from './download';
import { pathOf, type OldSite } from './old-site';

export interface MediaOptions {
  /** The content folder. */
  directory: string;
  /** A copy of wp-content/uploads. With it, nothing is fetched. */
  uploads?: string;
  limits?: DownloadLimits;
}

/** Brings the old site's pictures and downloads into the content folder, each once. */
export class Media {
  /** The new address of each that came, by its old path. */
  readonly brought = new Map<string, string>();
  private readonly tried = new Map<string, Promise<string>>();
  private readonly download: (url: URL) => Promise<Buffer>;

  constructor(
    private readonly old: OldSite,
    private readonly options: MediaOptions,
  ) {
    this.download = downloaderFor(old.isOwn, options.limits ?? usualLimits);
  }

  /** Resolves to its new address, or rejects with `NotBrought`. */
  async bring(url: URL): Promise<string> {
    const upload = this.old.uploadAt(url);
    if (!upload && this.options.uploads) throw new NotBrought('is not among the uploads');
    const path = upload ?? pathOf(url).slice(1);
    const from = (name: string): URL =>
      this.old.isOwn(url)
        ? new URL(encodeURIComponent(name.replace(/^.*\//, '')), url)
        : new URL(
            `${pathOf(this.old.home).replace(/\/$/, '')}/wp-content/uploads/${encodeURI(name)}`,
            this.old.home,
          );
    // A post shows a small copy, such as plan-300x200.png, where this site makes its own.
    const whole = path.replace(/-\d+x\d+(?=\.\w+$)/, '');
    const address = await this.once(whole, from(whole)).catch((error: unknown) => {
      if (whole === path) throw error;
      return this.once(path, from(path));
    });
    if (this.old.isOwn(url)) this.brought.set(pathOf(url), address);
    return address;
  }

  private once(path: string, url: URL): Promise<string> {
    const result = this.tried.get(path) ?? this.save(path, url);
    this.tried.set(path, result);
    return result;
  }

  private async fromUploads(path: string): Promise<Buffer> {
    const { uploads = '', limits = usualLimits } = this.options;
    const file = join(uploads, path);
    const stats = await stat(file).catch(() => undefined);
    if (!stats?.isFile()) throw new NotBrought('is not among the uploads');
    if (stats.size > limits.bytes) throw tooBig(limits);
    return readFile(file);
  }

  private async save(path: string, url: URL): Promise<string> {
    const isPicture = pictureExtension.test(path);
    const file = `${isPicture ? 'images' : 'files'}/${slugOf(this.old.home.hostname)}/${path}`;
    // This also refuses a step such as "..", which the reader would ignore.
    if (!/^(image|file)$/.test(identify(file).role) || /[\\\p{Cc}]/u.test(path)) {
      throw new NotBrought('is not a kind of file that this site publishes');
    }
    const target = join(this.options.directory, file);
    const address = `/${file.split('/').map(encodeURIComponent).join('/')}`;
    if (existsSync(target)) return address;

    const bytes = await (this.options.uploads ? this.fromUploads(path) : this.download(url));
    if (isPicture) {
      await examineImage(bytes).catch((error: unknown) => {
        throw error instanceof BadImage ? new NotBrought(error.message.replace(/\.$/, '')) : error;
      });
    }
    mkdirSync(dirname(target), { recursive: true });
    rewriteFile(target, bytes);
    return address;
  }
}
