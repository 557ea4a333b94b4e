import { imageKey } from '../content/images/picture';
import { groupBy } from '../lib/group-by';
import { idOf, typeOf, type Export, type Item } from './export';

const bareHost = ({ host }: URL): string => host.replace(/^www\./, '');

/** A path with no escapes and no slash at its end. */
export const pathOf = ({ pathname }: URL): string =>
  imageKey(pathname)
    .replace(/\/+/g, '/')
    .replace(/(?<=.)\/+$/, '');

/** Finds what an address of the old site led to. */
export class OldSite {
  readonly home: URL;
  private readonly byId: Map<string, Item>;
  private readonly byPath: Map<string, Item>;
  private readonly children: Map<string | undefined, Item[]>;
  /** Where its uploads were served from, which may be a CDN. */
  private readonly uploadFolders: Set<string>;

  constructor({ site, items }: Export) {
    this.home = site ?? new URL('https://old.invalid');
    const attachments = items.filter((item) => typeOf(item) === 'attachment');
    const pathsOf = (item: Item) =>
      this.pathsOf(item).map((path) => [path.toLowerCase(), item] as const);
    this.byId = new Map(items.filter(idOf).map((item) => [idOf(item), item]));
    // Where two claim a path, a page wins over a menu item or an attachment.
    const pages = items.filter((item) => /^(post|page)$/.test(typeOf(item)));
    this.byPath = new Map([...attachments, ...pages].flatMap(pathsOf));
    this.children = groupBy(attachments, ({ fields }) => fields['wp:post_parent']);
    this.uploadFolders = new Set(
      attachments.flatMap(({ fields }) => {
        const url = URL.parse(fields['wp:attachment_url'] ?? '');
        return url ? bareHost(url) + url.pathname.replace(/(\d{4}\/\d\d\/)?[^/]*$/, '') : [];
      }),
    );
  }

  isOwn = (url: URL): boolean =>
    /^https?:$/.test(url.protocol) && bareHost(url) === bareHost(this.home);
  withId = (id = ''): Item | undefined => this.byId.get(id.trim());
  attachedTo = (item: Item): Item[] => this.children.get(idOf(item)) ?? [];
  resolve = (address: string, from?: Item): URL | null =>
    URL.parse(address.trim(), URL.parse(from?.fields.link ?? '')?.href ?? this.home.href);

  /** Its address, and those that it had before a rename. A draft has only an id. */
  pathsOf(item: Item): string[] {
    const url = URL.parse(item.fields.link ?? '');
    if (!url || url.search) return [];
    const path = pathOf(url);
    const slugs = path === '/' ? [] : (item.meta.get('_wp_old_slug') ?? []);
    return [path, ...slugs.map((slug) => path.replace(/[^/]*$/, () => imageKey(slug)))];
  }

  itemAt(url: URL): Item | undefined {
    const id = ['p', 'page_id', 'attachment_id']
      .map((name) => url.searchParams.get(name))
      .find(Boolean);
    return id ? this.withId(id) : this.byPath.get(pathOf(url).toLowerCase());
  }

  /** An upload's place within wp-content/uploads, such as 2024/05/plan.png. */
  uploadAt(url: URL): string | undefined {
    const address = bareHost(url) + url.pathname;
    const folder = [...this.uploadFolders].find((each) => address.startsWith(each));
    const usual = this.isOwn(url) ? url.pathname.split('/wp-content/uploads/')[1] : undefined;
    const path = usual ?? (folder && address.slice(folder.length));
    return path && /\.\w+$/.test(path) ? imageKey(path) : undefined;
  }
}
