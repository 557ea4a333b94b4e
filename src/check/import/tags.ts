import { markdownOf } from '../../content/markdown/from-html';
import { replaceOutsideCode, textAround } from './code';
import { figureToMarkdown, isFigure } from './figure';
import { anyTag, asDestination, readTag, takeValue, type Tag } from './tag';

export interface TagContext {
  title: string;
  /** The address of the page or file that a tag names by its old file. */
  findPage: (name: string) => string | undefined;
  notes: string[];
}

function embedAddress(tag: Tag): string | undefined {
  if (/^(include )?youtube\b/.test(tag.name)) {
    const id = takeValue(tag, 'id', '0');
    if (!id || URL.canParse(id)) return id;
    const start = takeValue(tag, 'start');
    return `https://www.youtube.com/watch?v=${id.replace('?', '&')}${start ? `&t=${start}` : ''}`;
  }
  if (tag.name === 'vimeo') return takeValue(tag, 'id', '0')?.replace(/^/, 'https://vimeo.com/');
  if (tag.name === 'gist') {
    const first = takeValue(tag, '0');
    // Hugo gives the user and the id apart. Jekyll gives them together, and then a file's name.
    const id = /^[\da-f]+$/.test(tag.values.get('1') ?? '') ? `/${takeValue(tag, '1')}` : '';
    return first && `https://gist.github.com/${first}${id}`;
  }
  if (!/^(tweet|twitter|x)$/.test(tag.name)) return undefined;
  const id = takeValue(tag, 'id', '1', '0');
  if (!id || URL.canParse(id)) return id;
  return `https://twitter.com/${takeValue(tag, 'user', '0') ?? 'i'}/status/${id}`;
}

const asText = (value: string): string =>
  markdownOf({ type: 'paragraph', children: [{ type: 'text', value }] });

const expectsAddress = (match: RegExpExecArray): boolean =>
  /(\]\(\s*<?|\]:\s*|=["'])\/?$/.test(textAround(match)[0].slice(-20));

function convertReference(
  tag: Tag,
  match: RegExpExecArray,
  { findPage }: TagContext,
): string | undefined {
  const [name, words] = [takeValue(tag, 'path', '0') ?? '', takeValue(tag, 'text')];
  const found = findPage(name);
  if (!words && !expectsAddress(match)) return found;
  // A link to a page that did not come is listed later, with the other dead ones.
  const address = found ?? asDestination(name);
  const anchor = takeValue(tag, 'anchor')?.replace(/^#?/, '#') ?? '';
  return words ? `[${asText(words)}](${address}${anchor})` : address + anchor;
}

function convertTag(tag: Tag, match: RegExpExecArray, context: TagContext): string | undefined {
  if (tag.hasVariable) return undefined;
  if (isFigure(tag)) return figureToMarkdown(tag, match, context.notes);
  if (/^(x?ref|relref|post_url|link)$/.test(tag.name)) return convertReference(tag, match, context);
  const address = embedAddress(tag);
  return address && `<${asDestination(address)}>`;
}

function convertOutput(inside: string, { title }: TagContext): string | undefined {
  if (inside === 'page.title') return asText(title).replaceAll('{', '\\{');
  const filtered =
    /^(["'])(.*?)\1(\s*\|\s*(relative_url|absolute_url|prepend:\s*site\.(base)?url))+$/;
  const path = filtered.exec(inside)?.[2];
  if (path === undefined) return undefined;
  return asDestination(URL.canParse(path) ? path : path.replace(/^\/?/, '/'));
}

const siteRoot = /(?:\{\{-?\s*site\.(?:baseurl|url|github\.url)\s*-?\}\})+\/?/g;

function convertRoot(match: RegExpExecArray): string {
  const [, after] = textAround(match);
  const isAddress = expectsAddress(match);
  const origin = !isAddress && /\.url/.test(match[0]) ? '${url}' : '';
  // A tag that follows gives an address with a slash of its own.
  if (/^\{(%|\{[<%]|\{\s*["'])/.test(after)) return origin;
  return isAddress || match[0].endsWith('/') ? `${origin}/` : origin;
}

const liquidComment = /\{%-?\s*comment\s*-?%\}([^]*?)\{%-?\s*endcomment\s*-?%\}/g;

const quotation =
  /\{\{[<%]\s*((?:block)?quote\b[^{}]*?)[>%]\}\}((?:(?!\{\{[<%]\s*(?:block)?quote\b)[^])*?)\{\{[<%]\s*\/(?:block)?quote\s*[>%]\}\}/g;

/** Themes name the tag's values differently, and all of them say where the words come from. */
function convertQuotation([, opening = '', words = '']: RegExpExecArray): string {
  const credit = [...readTag(opening, false).values.values()]
    .filter(Boolean)
    .map((value) =>
      /^https?:/.test(value) ? `<${asDestination(value)}>` : asText(value.replace(/^- /, '')),
    )
    .join(', ');
  return `<blockquote markdown="1">${words.trimEnd()}${credit && `\n\n— ${credit}`}</blockquote>`;
}

const callout =
  /\{\{[<%]\s*(alert|admonition|callout|hint|note|notice|pageinfo|tip|warning)\b([^{}]*?)[>%]\}\}([^]*?)\{\{[<%]\s*\/\1\s*[>%]\}\}/g;

function convertCallout([, name, settings, words = '']: RegExpExecArray): string {
  const title = takeValue(readTag(`${name}${settings}`, false), 'title');
  const heading = title ? `**${asText(title)}**\n\n` : '';
  return `<blockquote markdown="1">${heading}${words.trim()}</blockquote>`;
}

/** Converts the tags that Markdown has a form for. Any other stays as it is. */
export function convertTags(body: string, context: TagContext): string {
  const commented = replaceOutsideCode(body, liquidComment, ([, words = '']) =>
    words.includes('-->') ? undefined : `<!--${words}-->`,
  );
  const quoted = replaceOutsideCode(commented, quotation, convertQuotation);
  const boxed = replaceOutsideCode(quoted, callout, convertCallout);
  const rooted = replaceOutsideCode(boxed, siteRoot, convertRoot);
  return replaceOutsideCode(rooted, anyTag, (match) => {
    const [, shortcode, liquid, output] = match;
    if (output) return convertOutput(output.trim(), context);
    const tag = readTag(shortcode ?? liquid ?? '', !shortcode);
    const markdown = convertTag(tag, match, context);
    for (const [key, value] of markdown ? tag.values : []) {
      const setting = /^\d+$/.test(key) ? `"${value}"` : `${key}="${value}"`;
      if (value) context.notes.push(`Left out ${setting} of the ${tag.name} tag.`);
    }
    return markdown;
  });
}
