import type { Element, ElementContent, Root } from 'hast';
import { fromHtml } from 'hast-util-from-html';
import { SKIP, visit } from 'unist-util-visit';
import { element, markdownOf, mdastFromHtml, textIn } from '../content/markdown/from-html';
import { parseMarkdown } from '../content/markdown/parse';
import { markdownLimitFault } from '../engine/read/markdown-limits';
import type { Item } from './export';
import type { Note } from './notes';
import type { OldSite } from './old-site';
import { gapTag, markParagraphs } from './paragraphs';
import { expanded } from './shortcodes';

/** What becomes of the old site's addresses. Undefined if there is nothing to lead to. */
export interface Addresses {
  link(href: string, isAroundPicture: boolean): Promise<string | undefined>;
  picture(src: string, alt: string, caption: string): Promise<Element | undefined>;
}

export const parseHtml = (text: string): Root => fromHtml(text, { fragment: true });

export function elementsIn(html: Root | Element, name: RegExp): Element[] {
  const found: Element[] = [];
  visit(html, 'element', (node) => void (name.test(node.tagName) && found.push(node)));
  return found;
}

// On a line of its own, WordPress shows an address as a player or a card.
const embedOrPlaceholder = /((?<=^\s*)https?:\/\/[^\s[\]()]+(?=\s*$)|\$\{[^{}\n]{0,60}\}?)/m;

/** Makes an embed a link, and `${name}` code, so that it is not taken for a shared value. */
function markUpText(html: Root, old: OldSite): void {
  visit(html, (node, index = 0, parent) => {
    if (node.type === 'element' && /^(pre|code)$/.test(node.tagName)) return SKIP;
    if (node.type !== 'text' || !parent) return undefined;
    const isInLink = parent.type === 'element' && parent.tagName === 'a';
    const parts = node.value.split(embedOrPlaceholder).map((value, at): ElementContent => {
      if (at % 2 === 1 && value.startsWith('$')) return element('code', {}, value);
      const isEmbed = at % 2 === 1 && !isInLink && old.resolve(value);
      return isEmbed ? element('a', { href: value }, value) : { type: 'text', value };
    });
    parent.children.splice(index, 1, ...parts);
    return index + parts.length;
  });
}

/** Highlighting plugins name the language on the <pre>, where Markdown's converter does not look. */
function nameLanguage(pre: Element): void {
  const { className = [], lang, dataEnlighterLanguage } = pre.properties;
  const inClass = /(?:brush:|lang:|language-)[ ,]?([\w+#-]+)/.exec(String(className))?.[1];
  const language = inClass ?? dataEnlighterLanguage ?? lang;
  if (language)
    pre.children = [
      element('code', { className: [`language-${String(language)}`] }, ...pre.children),
    ];
}

const become = (node: Element, other?: Element): void =>
  void Object.assign(node, other ?? element('span', {}));

async function readdress(html: Root, addresses: Addresses): Promise<void> {
  const captions = new Map(
    elementsIn(html, /^figure$/).flatMap((figure) => {
      const caption = elementsIn(figure, /^figcaption$/)
        .map(textIn)
        .join(' ');
      return elementsIn(figure, /^img$/).map((picture) => [picture, caption] as const);
    }),
  );
  for (const node of elementsIn(html, /^(video|audio)$/)) {
    const src = String(
      elementsIn(node, /./).find(({ properties }) => properties.src)?.properties.src ?? '',
    );
    become(node, element('p', {}, element('a', { href: src }, src.replace(/^.*\//, ''))));
  }
  for (const node of elementsIn(html, /^(a|iframe)$/)) {
    const key = node.tagName === 'a' ? 'href' : 'src';
    const typed = String(node.properties[key] ?? '');
    const address = typed && (await addresses.link(typed, elementsIn(node, /^img$/).length > 0));
    if (address) node.properties[key] = address;
    else become(node, element('span', {}, ...node.children));
  }
  for (const node of elementsIn(html, /^img$/)) {
    const { src = '', alt = '' } = node.properties;
    become(node, await addresses.picture(String(src), String(alt), captions.get(node) ?? ''));
  }
}

const lettersIn = (text: string): number => text.replace(/[^\p{L}\p{N}]/gu, '').length;

function lettersShown(markdown: string): number {
  let letters = 0;
  visit(
    parseMarkdown(markdown),
    (node) => void (letters += 'value' in node ? lettersIn(node.value) : 0),
  );
  return letters;
}

/** An item's text as Markdown. */
export async function bodyOf(
  item: Item,
  old: OldSite,
  addresses: Addresses,
  note: Note,
): Promise<string> {
  const html = parseHtml(expanded(item, old, note));
  if (!item.fields['content:encoded']?.includes('<!-- wp:paragraph')) markParagraphs(html);
  markUpText(html, old);
  elementsIn(html, /^pre$/).forEach(nameLanguage);
  await readdress(html, addresses);

  const gap = () => ({ type: 'paragraph' as const, children: [] });
  const { tree, leftOut } = mdastFromHtml(html, { handlers: { [gapTag]: gap } });
  for (const name of leftOut) note('leftOut', `<${name}>`);
  const markdown = markdownOf(tree);
  if (!markdownLimitFault(markdown) && lettersShown(markdown) < lettersIn(textIn(html))) {
    note('leftOut', 'some words, so compare it with the old page');
  }
  return markdown;
}
