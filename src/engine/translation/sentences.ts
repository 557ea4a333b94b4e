import type { Nodes } from 'mdast';
import { SKIP, visit } from 'unist-util-visit';
import { typedId } from '../../content/markdown/heading-ids';
import { parseMarkdown } from '../../content/markdown/parse';
import { splice } from '../../lib/splice';
import type { Text } from './texts';

/** The unit of translation: a field, a list item, a paragraph, a heading or a table cell. */
export interface Sentence {
  text: Text;
  place: string;
  english: string;
  /** Its offsets in the text. */
  start: number;
  end: number;
  block?: 'paragraph' | 'subheading' | 'cell';
  /** A heading's plain text, from which its anchor is made. */
  title?: string;
}

const blocks: Record<string, Sentence['block']> = {
  paragraph: 'paragraph',
  heading: 'subheading',
  tableCell: 'cell',
};

function plainWords(node: Nodes): string {
  if ('children' in node) return node.children.map(plainWords).join('');
  return node.type === 'text' || node.type === 'inlineCode' ? node.value : '';
}

function blocksIn(text: Text): Sentence[] {
  const found: Sentence[] = [];
  visit(parseMarkdown(text.english), (node) => {
    const block = blocks[node.type];
    if (!block || !('children' in node)) return;
    const start = node.children[0]?.position?.start.offset ?? 0;
    const typed = text.english.slice(start, node.children.at(-1)?.position?.end.offset ?? 0);
    // A heading's {#id} is not for translating, so it stays where it is.
    const words = block === 'subheading' ? typed.replace(typedId, '') : typed;
    const end = start + words.length;
    // Strip the list or quote indentation from continuation lines.
    const english = words.replace(/\n[ \t>]*/g, '\n');
    const place = `${text.place}.${found.length + 1}.${block}`;
    const title = block === 'subheading' ? plainWords(node) : undefined;
    if (english) found.push({ text, place, english, start, end, block, title });
    return SKIP;
  });
  return found;
}

const linesIn = (text: Text): Sentence[] =>
  [...text.english.matchAll(/[^\n]+/g)].map(({ 0: english, index: start }, index) => ({
    ...{ text, english, start, end: start + english.length },
    place: `${text.place}.${index + 1}`,
  }));

export const hasParts = ({ kind }: Text): boolean => kind === 'markdown' || kind === 'lines';

/** Treats a whole text as one sentence, for a translation that splits it up differently. */
export const asOneSentence = (text: Text): Sentence => ({
  ...{ text, english: text.english, start: 0, end: text.english.length },
  place: hasParts(text) ? `${text.place}.all` : text.place,
});

export function sentencesIn(text: Text): Sentence[] {
  if (!hasParts(text) || text.need === 'own') return [asOneSentence(text)];
  return text.kind === 'markdown' ? blocksIn(text) : linesIn(text);
}

/** Makes a translation fit its position: one line where needed, and `|` escaped in a table cell. */
export function fitted(words: string, { text, block }: Sentence): string {
  const isOneLine = text.kind === 'line' || block === 'subheading' || block === 'cell';
  const line = isOneLine ? words.replace(/\s*\n\s*/g, ' ') : words;
  return block === 'cell' ? line.replace(/(?<!\\)\|/g, '\\|') : line;
}

export const withWords = ({ english }: Text, changes: [Sentence, string][]): string =>
  splice(
    english,
    changes.map(([{ start, end }, text]) => ({ start, end, text })),
  );
