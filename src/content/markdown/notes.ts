import type { Heading, Root } from 'mdast';
import { visit } from 'unist-util-visit';
import { decoded } from '../links';

// A translation's Markdown is assembled from sentences. These HTML comments annotate them.

/** Ends a sentence that is still in English. */
export const englishNote = ' <!--lang:en-->';

/** Ends a translated heading, so that it also gets its English anchor. */
export const headingNote = (english: string): string => ` <!--heading:${encodeURI(english)}-->`;

export function applyNotes(tree: Root): void {
  visit(tree, 'html', ({ value }, _, parent) => {
    const block = parent as Heading;
    const heading = /^<!--heading:([^\s>]*)-->$/.exec(value)?.[1];
    // A typed id serves every language.
    if (heading) block.data ??= { hProperties: { dataEnglish: decoded(heading) } };
    if (value !== englishNote.trim() || !['paragraph', 'heading', 'tableCell'].includes(block.type))
      return;
    const data = { hName: 'span', hProperties: { lang: 'en', dir: 'ltr' } };
    block.children = [
      { type: 'emphasis', data, children: block.children.filter(({ type }) => type !== 'html') },
    ];
  });
}
