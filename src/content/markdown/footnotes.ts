import type GithubSlugger from 'github-slugger';
import type { Root } from 'hast';
import { visit } from 'unist-util-visit';

/** Gives footnotes anchors that are unique on the page, which may hold several texts. */
export function settleFootnotes(tree: Root, slugger: GithubSlugger): void {
  const renamed = new Map<unknown, string>();
  visit(tree, 'element', (node) => {
    const { id } = node.properties;
    if (id === 'footnote-label') {
      // Replace the generated "Footnotes" heading with a horizontal rule.
      Object.assign(node, { tagName: 'hr', properties: {}, children: [] });
    } else if (typeof id === 'string' && !/^h\d$/.test(node.tagName)) {
      node.properties.id = slugger.slug(id);
      renamed.set(`#${id}`, `#${node.properties.id}`);
    }
  });
  visit(tree, 'element', ({ tagName, properties }) => {
    if (tagName !== 'a') return;
    properties.href = renamed.get(properties.href) ?? properties.href;
    delete properties.ariaDescribedBy;
  });
}
