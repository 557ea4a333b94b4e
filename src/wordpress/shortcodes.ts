import { html } from '../lib/html';
import { isData } from '../lib/records';
import type { Item } from './export';
import type { Note } from './notes';
import type { OldSite } from './old-site';

const shortcode =
  /(?<!\[)\[(caption|wp_caption|gallery|embed|audio|video|youtube|vimeo|code|sourcecode)\b([^\]]*)\](?:((?:(?!\[\1\b)[^])*?)\[\/\1\])?/g;
// WordPress leaves other words in brackets alone, and an export does not say which were shortcodes.
const likelyShortcode =
  /(?<!\[)\[(?:\/([a-z][\w-]+)|([a-z][\w-]+) [\w-]+=[^\]]*|([a-z\d]+[_-][\w-]+))\]/g;
const emptyBlock = /<!-- wp:([\w/-]+) (?:(\{[^>]*\}) )?\/-->/g;

const attribute = (attributes: string, name: string): string | undefined =>
  new RegExp(`\\b(?:${name})=(?:"([^"]*)"|'([^']*)'|(\\S+))`).exec(attributes)?.slice(1).join('');

const pictureOf = ({ fields, meta }: Item): string =>
  `<figure>${html`<img src="${fields['wp:attachment_url'] ?? ''}" alt="${meta.get('_wp_attachment_image_alt')?.[0] ?? ''}" />`.markup}<figcaption>${fields['excerpt:encoded'] ?? ''}</figcaption></figure>`;

function parsed(json = ''): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** An item's text as plain HTML, with what WordPress would have put in as it showed the page. */
export function expanded(item: Item, old: OldSite, note: Note): string {
  function expandBlock(_: string, name: string, json?: string): string {
    const [settings, footnotes] = [parsed(json), parsed(item.meta.get('footnotes')?.[0])];
    const reused = name === 'block' && isData(settings) && old.withId(String(settings.ref));
    if (reused) return reused.fields['content:encoded'] ?? '';
    if (name === 'footnotes' && Array.isArray(footnotes)) {
      return `<ol>${footnotes.map((each) => `<li>${isData(each) ? String(each.content) : ''}</li>`).join('')}</ol>`;
    }
    note('leftOut', `the block ${name}`);
    return '';
  }

  function expandShortcode(
    whole: string,
    name: string,
    attributes: string,
    inner?: string,
  ): string {
    if (name === 'gallery') {
      const ids = attribute(attributes, 'ids|include')?.split(',');
      const pictures = ids?.flatMap((id) => old.withId(id) ?? []) ?? old.attachedTo(item);
      if (pictures.length < (ids?.length ?? 1))
        note('leftOut', `pictures of ${whole} that the export lacks`);
      return pictures.map(pictureOf).join('');
    }
    if (name.endsWith('caption') && inner) {
      const [, picture = '', words = ''] =
        /^([^]*?<img[^>]*>(?:\s*<\/a>)?)?([^]*)$/.exec(inner) ?? [];
      return `<figure>${picture}<figcaption>${attribute(attributes, 'caption') ?? words}</figcaption></figure>`;
    }
    if (name.endsWith('code') && inner) {
      const language = attribute(attributes, 'lang|language');
      // The visual editor has already escaped some of these, and the text editor has not.
      const code = inner.replace(/^\s*\n|\s+$/g, '').replaceAll('<', '&lt;');
      return `<pre><code${language ? ` class="language-${language}"` : ''}>${code}</code></pre>`;
    }
    const address = /https?:\/\/[^\s"'<]+/.exec(`${attributes} ${inner ?? ''}`)?.[0];
    return address ? `<p><a href="${address}">${address}</a></p>` : whole;
  }

  const text = (item.fields['content:encoded'] ?? '')
    .replace(emptyBlock, expandBlock)
    .replace(shortcode, expandShortcode);
  const prose = text.replace(/<(pre|code)\b[^]*?<\/\1>|<[^>]*>/g, '');
  for (const [, ...names] of prose.matchAll(likelyShortcode))
    note('shortcode', `[${names.join('')}]`);
  return text;
}
