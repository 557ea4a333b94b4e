import type { Root } from 'mdast';
import { visit } from 'unist-util-visit';

/** `{#id}` at the end of a heading, or Jekyll's `{: #id}`. The editor may escape an underscore. */
export const typedId = /[ \t]*(?<!\$)\{:? ?#([\p{L}\p{M}\p{N}_:.\\-]+) ?\}$/u;

/** Moves each heading's `{#id}` out of its words. The editor's tree keeps it, and so saves it. */
export function applyHeadingIds(tree: Root): void {
  visit(tree, 'heading', (heading) => {
    // In a translation, a note stands between the words and the id.
    for (const last of heading.children.filter(({ type }) => type !== 'html').reverse()) {
      if (last.type !== 'text') return;
      const words = last.value.trimEnd();
      const id = typedId.exec(words)?.[1];
      if (id) heading.data ??= { hProperties: { id } };
      last.value = words.replace(typedId, '');
      if (last.value) return;
    }
  });
}
