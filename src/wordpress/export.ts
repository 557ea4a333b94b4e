import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import sax from 'sax';
import { Failure } from '../lib/failure';

/** A post, a page, an attachment or anything else that WordPress keeps as a post. */
export interface Item {
  /** By element name, such as wp:post_name. */
  fields: Partial<Record<string, string>>;
  /** Custom fields, each with all its values. */
  meta: Map<string, string[]>;
  terms: { taxonomy: string; slug: string; name: string }[];
}

export interface Export {
  /** The old site's home page. */
  site?: URL;
  /** Display names, by login. */
  authors: Map<string, string>;
  items: Item[];
  comments: number;
}

const largestMegabytes = 250;
// Plugins keep far more than this, some of it secret.
const wantedMeta =
  /^(_thumbnail_id|_wp_old_slug|_wp_attachment_image_alt|_yoast_wpseo_meta.*|footnotes)$/;

/** Reads a WordPress export (WXR) a piece at a time. Comments are only counted. */
export async function readExport(path: string): Promise<Export> {
  const { size } = await stat(path).catch(() => {
    throw new Failure(`There is no file at ${path}.`);
  });
  if (size > largestMegabytes * 2 ** 20) {
    throw new Failure(
      `${path} is over the limit of ${largestMegabytes} MB. In WordPress, export a few years at a time.`,
    );
  }

  const found: Export = { authors: new Map(), items: [], comments: 0 };
  const parser = sax.parser(true);
  const refuse = (reason: string): never => {
    throw new Failure(`${path}:${parser.line + 1}  ${reason} Nothing was imported.`);
  };
  const open: (Item & { tag: sax.Tag; text: string })[] = [];
  let channel: Item['fields'] = {};

  parser.onerror = ({ message }) =>
    refuse(
      `This is not well-formed XML: ${message.split(/\.?\n/)[0]}. If it was cut short, export it again.`,
    );
  parser.ondoctype = (doctype) =>
    doctype.includes('<!ENTITY') &&
    refuse('This declares entities, which a WordPress export never does.');
  parser.onopentag = (tag) =>
    open.push({ tag: tag as sax.Tag, text: '', fields: {}, meta: new Map(), terms: [] });
  parser.ontext = parser.oncdata = (text) => {
    const inside = open.at(-1);
    if (inside) inside.text += text;
  };
  parser.onclosetag = (name) => {
    const [closed, parent] = [open.pop(), open.at(-1)];
    if (!closed || !parent) return;
    const { fields, meta, terms, tag, text } = closed;
    const { 'wp:meta_key': key = '', 'wp:meta_value': value = '' } = fields;
    const { domain: taxonomy = '', nicename: slug = '' } = tag.attributes;
    if (name === 'channel') channel = fields;
    else if (name === 'item') found.items.push({ fields, meta, terms });
    else if (name === 'wp:comment') found.comments += 1;
    else if (name === 'category') parent.terms.push({ taxonomy, slug, name: text.trim() });
    else if (name === 'wp:author') {
      found.authors.set(fields['wp:author_login'] ?? '', fields['wp:author_display_name'] ?? '');
    } else if (wantedMeta.test(key)) parent.meta.set(key, [...(parent.meta.get(key) ?? []), value]);
    else parent.fields[name] = text.trim();
  };

  const decoder = new TextDecoder('utf-8', { fatal: true });
  try {
    for await (const bytes of createReadStream(path)) {
      parser.write(decoder.decode(bytes as Buffer, { stream: true }));
    }
  } catch (error) {
    if (error instanceof Failure) throw error;
    const { code } = error as NodeJS.ErrnoException;
    refuse(
      code === 'ERR_ENCODING_INVALID_ENCODED_DATA'
        ? 'The text after this line is not UTF-8. Use the file as WordPress saved it.'
        : `This cannot be read (${code}).`,
    );
  }
  parser.close();
  if (!channel['wp:wxr_version']) {
    throw new Failure(`${path} is not a WordPress export. Make one under Tools → Export.`);
  }
  const firstLink = found.items.find(({ fields }) => fields.link)?.fields.link ?? '';
  const home =
    URL.parse(channel['wp:base_blog_url'] ?? channel.link ?? '') ?? URL.parse('/', firstLink);
  return { ...found, site: home && /^https?:$/.test(home.protocol) ? home : undefined };
}

export const idOf = ({ fields }: Item): string => fields['wp:post_id'] ?? '';
export const typeOf = ({ fields }: Item): string => fields['wp:post_type'] ?? 'post';
