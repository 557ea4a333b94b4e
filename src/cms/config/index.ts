import type { Backend, CmsConfig, CollectionFile, EntryCollection } from '@sveltia/cms';
import { limits } from '../../content/limits';
import { root } from '../files';
import { boxes } from '../format/rich-text';
import type { Repository } from '../internals';
import type { Destination, EditorSettings } from '../settings';
import type { Collection } from './collections';

export function backendOf(destination: Destination): Backend & Repository {
  // Sveltia wants a Git host even for a local folder, though it never calls it.
  if ('diskUrl' in destination)
    return { name: 'gitea', repo: 'local/content', api_root: destination.diskUrl };
  const { backend: name, apiUrl, repo, branch, authUrl } = destination;
  const auth = authUrl && new URL(authUrl);
  return {
    ...{ name, repo, branch, api_root: apiUrl },
    ...(auth
      ? { base_url: auth.origin, auth_endpoint: auth.pathname }
      : { auth_methods: ['token'] }),
    ...(name !== 'gitea' && { squash_merges: true }),
  };
}

/** Sveltia drops its recovery copies when this changes, so it must not follow the pages. */
export function configOf(
  { destination, company }: EditorSettings,
  collections: Collection[],
): CmsConfig {
  const backend = backendOf(destination);
  return {
    load_config_file: false,
    backend,
    publish_mode: backend.name === 'gitea' ? 'simple' : 'editorial_workflow',
    app_title: company,
    logo: { src: '/icon-192.png' },
    media_folder: `${root}images`,
    public_folder: '/images',
    asset_collections: [
      { name: 'files', label: 'Downloads', media_folder: `/${root}files`, public_folder: '/files' },
      { name: 'fonts', label: 'Fonts', media_folder: `/${root}fonts`, public_folder: '/fonts' },
    ],
    media_libraries: {
      all: { max_file_size: limits.imageMegabytes * 2 ** 20, slugify_filename: true },
      stock_assets: false,
    },
    slug: { clean_accents: true },
    field_defaults: {
      richtext: {
        // The title is the page's only first-rank heading. The lower ranks must stay, to be read.
        buttons: [
          'bold',
          'italic',
          'strikethrough',
          'code',
          'link',
          'heading-two',
          'heading-three',
          'heading-four',
          'bulleted-list',
          'numbered-list',
          'quote',
        ],
        editor_components: ['image', ...boxes.map(({ id }) => id)],
        use_emoji_autocomplete: false,
      },
    },
    collections,
  };
}

/** Each form: the name that its preview is registered under, and a file that it could edit. */
export const formsIn = (
  collections: Collection[],
): { name: string; file: string; isListed: boolean }[] =>
  collections
    .flatMap((collection): (CollectionFile | EntryCollection)[] =>
      'files' in collection ? collection.files : [collection],
    )
    .map((form) => ({
      name: form.name,
      file: (form.fields[0] as { file: string }).file,
      isListed: 'filter' in form,
    }));

/** The address of a file's form, within the editor. */
export function hashOf(collections: Collection[], file: string): string | undefined {
  const path = root + file;
  const hashes = collections.flatMap((collection) => {
    const start = `#/collections/${collection.name}/entries/`;
    if ('files' in collection) {
      return collection.files.filter((each) => each.file === path).map(({ name }) => start + name);
    }
    const name =
      path.startsWith(`${collection.folder}/`) &&
      path.endsWith('.md') &&
      path.slice(collection.folder.length + 1);
    return name ? start + encodeURI(name.replace(/\.md$/, '')) : [];
  });
  return hashes[0];
}
