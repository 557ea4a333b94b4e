import type { ElementContent, Root } from 'hast';
import { SKIP, visit } from 'unist-util-visit';
import { element } from '../content/markdown/from-html';

/** Marks where one paragraph ends and the next begins. */
export const gapTag = 'paragraph-gap';

const isBlock = (node?: { type: string; tagName?: string }): boolean =>
  /^(p|div|ul|ol|li|dl|dt|dd|h\d|pre|blockquote|table|figure|figcaption|hr|br|address|section|details)$/.test(
    node?.tagName ?? '',
  );

/** The classic editor stores no <p> or <br>: an empty line and a new line stand for them. */
export function markParagraphs(html: Root): void {
  visit(html, (node, index = 0, parent) => {
    if (node.type === 'element' && /^(pre|code|script|style)$/.test(node.tagName)) return SKIP;
    if (node.type !== 'text' || !parent || !node.value.includes('\n')) return undefined;
    const within = parent.type === 'element' ? parent.tagName : 'div';
    if (/^(ul|ol|dl|table|thead|tbody|tfoot|tr)$/.test(within)) return undefined;

    // Beside a block, a new line is only the layout of the source.
    let { value } = node;
    if (isBlock(parent.children[index - 1])) value = value.replace(/^[^\S\n]*\n(?!\s*\n)/, '');
    if (isBlock(parent.children[index + 1])) value = value.trimEnd();
    const parts = value.split(/(\n\s*)/).map((part, at): ElementContent => {
      if (at % 2 === 0) return { type: 'text', value: part };
      const isGap = part.includes('\n', 1) && !/^(td|th|h\d)$/.test(within);
      return element(isGap ? gapTag : 'br', {});
    });
    parent.children.splice(index, 1, ...parts);
    return index + parts.length;
  });
}
