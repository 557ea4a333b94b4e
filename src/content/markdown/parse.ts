import type { Root as HtmlTree } from 'hast';
import type { Root as MarkdownTree } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { toHast } from 'mdast-util-to-hast';
import { gfm } from 'micromark-extension-gfm';

const withoutHtml = { disable: { null: ['htmlFlow', 'htmlText'] } };

/** Markdown with tables, in which raw HTML is ordinary text. */
export function parseMarkdown(source: string): MarkdownTree {
  return fromMarkdown(source, {
    extensions: [gfm(), withoutHtml],
    mdastExtensions: [gfmFromMarkdown()],
  });
}

export function markdownToHtmlTree(source: string): HtmlTree {
  return toHast(parseMarkdown(source)) as HtmlTree;
}
