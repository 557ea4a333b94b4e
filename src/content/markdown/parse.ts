import type { Root as HtmlTree } from 'hast';
import type { Root as MarkdownTree } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { toHast } from 'mdast-util-to-hast';
import { gfm } from 'micromark-extension-gfm';
import { visit } from 'unist-util-visit';
import { onlyComments, settleComments } from './comments';
import { unlinkDefanged } from './defanged';
import { applyNotes } from './notes';
import { hideSpaces, restoreSpaces } from './spaced-images';

/** CommonMark with GitHub's additions. Raw HTML is text: only a comment gives an `html` node. */
export function parseMarkdown(source: string): MarkdownTree {
  const spaced = hideSpaces(source);
  const tree = fromMarkdown(spaced, {
    extensions: [gfm(), onlyComments(source)],
    mdastExtensions: [gfmFromMarkdown()],
  });
  restoreSpaces(tree);
  unlinkDefanged(tree, spaced);
  settleComments(tree, parseMarkdown);
  return tree;
}

export function markdownToHtmlTree(source: string): HtmlTree {
  const tree = parseMarkdown(source);
  applyNotes(tree);
  return toHast(tree, { clobberPrefix: '' }) as HtmlTree;
}

export function withoutComments(source: string): string {
  if (!source.includes('<!--')) return source;
  let [kept, done] = ['', 0];
  visit(parseMarkdown(source), 'html', ({ position }) => {
    kept += source.slice(done, position?.start.offset);
    done = position?.end.offset ?? done;
  });
  return kept + source.slice(done);
}
