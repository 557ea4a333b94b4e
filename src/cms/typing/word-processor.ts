import type { Element, ElementContent, Root } from 'hast';
import { SKIP, visit } from 'unist-util-visit';

const styleOf = ({ properties }: Element): string => String(properties.style ?? '');

const element = (tagName: string, children: ElementContent[]): Element => ({
  type: 'element',
  tagName,
  properties: {},
  children,
});

const textIn = (node: ElementContent): string =>
  node.type === 'element'
    ? node.children.map(textIn).join('')
    : node.type === 'text'
      ? node.value
      : '';

/** Takes out the bullet or number that Word writes as text, and gives it. */
function takeMarker(paragraph: Element): string {
  let marker = '';
  visit(paragraph, 'element', (node) => {
    if (!/mso-list:\s*ignore/i.test(styleOf(node))) return;
    marker = textIn(node);
    node.children = [];
  });
  return marker.trim();
}

/** Word has no lists, only paragraphs whose style names a level. */
function gatherLists(parent: Root | Element): void {
  let open: Element[] = [];
  parent.children = (parent.children as ElementContent[]).flatMap((node) => {
    if (node.type !== 'element') return open.length > 0 && !textIn(node).trim() ? [] : node;
    const [, level] = /mso-list:\s*l\d+ level(\d)/.exec(styleOf(node)) ?? [];
    const marker = level ? takeMarker(node) : '';
    open = open.slice(0, node.tagName === 'p' ? Number(level ?? 0) : 0);
    if (!level || node.tagName !== 'p') return node;

    const [item, tag] = [element('li', node.children), /^\w+[.)]/.test(marker) ? 'ol' : 'ul'];
    if (open.length === Number(level)) {
      const list = open.pop();
      if (list?.tagName === tag) {
        list.children.push(item);
        open.push(list);
        return [];
      }
    }
    const [list, outer] = [element(tag, [item]), open.at(-1)];
    open.push(list);
    outer?.children.push(list);
    return outer ? [] : list;
  });
}

/** Google Docs says bold and italic in styles, and wraps the whole in a <b> that is not bold. */
function styleToTags(node: Element): void {
  const style = styleOf(node);
  if (node.tagName === 'b' && /font-weight:\s*normal/.test(style)) node.tagName = 'div';
  if (node.tagName !== 'span') return;
  if (/(?<!-)font-style:\s*italic/.test(style)) node.children = [element('em', node.children)];
  if (/(?<!-)font-weight:\s*(bold|[6-9]00)/.test(style))
    node.children = [element('strong', node.children)];
}

/** Both put a nested list after its item rather than in it. */
function nestLists(list: Element): void {
  let item: Element | undefined;
  list.children = list.children.filter((node) => {
    if (node.type !== 'element') return true;
    if (node.tagName === 'li') item = node;
    if (!item || !/^[ou]l$/.test(node.tagName)) return true;
    item.children.push(node);
    return false;
  });
}

/** A cell in Markdown is one line, and the converter would join its paragraphs with no space. */
function runTogether(cell: Element): void {
  visit(cell, 'element', (node) => {
    if (!/^(p|div|br|[ou]l|li)$/.test(node.tagName)) return;
    node.tagName = 'span';
    node.children.push({ type: 'text', value: ' ' });
  });
}

/** Turns a word processor's HTML into the elements that it stands for. */
export function toPlainHtml(tree: Root): void {
  visit(tree, (node) => {
    if (node.type === 'root' || node.type === 'element') gatherLists(node);
  });
  visit(tree, 'element', (node) => {
    if (node.tagName === 'pre') return SKIP;
    styleToTags(node);
    if (/^[ou]l$/.test(node.tagName)) nestLists(node);
    if (/^t[dh]$/.test(node.tagName)) runTogether(node);
    // Markdown has no underline, and the converter would make it italic.
    if (node.tagName === 'u') node.tagName = 'span';
    for (const child of node.children) {
      if (child.type === 'text') child.value = child.value.replaceAll('\u00a0', ' ');
    }
  });
}
