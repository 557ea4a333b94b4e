import type { Nodes, Paragraph } from 'mdast';
import { parseWithinLimits } from './code';
import { convertHtml } from './html';

const longestDescription = 160;

function wordsIn(node: Nodes): string {
  if (node.type === 'text') return node.value.replace(/\{[{%:][^{}]*\}\}?/g, '');
  if (node.type === 'inlineCode') return node.value;
  if (node.type === 'break') return ' ';
  return 'children' in node ? node.children.map(wordsIn).join('') : '';
}

const oneLine = (node: Nodes): string => wordsIn(node).replace(/\s+/g, ' ').trim();

export const plainWords = (markdown: string): string =>
  parseWithinLimits(convertHtml(markdown, [])).children.map(oneLine).join(' ').trim();

const hasPicture = (node?: Nodes): boolean =>
  node !== undefined &&
  (node.type.startsWith('image') || ('children' in node && node.children.some(hasPicture)));

/** Whether a paragraph is only pictures or links, or is the caption of a picture. */
function isIllustration(node: Paragraph, above?: Nodes): boolean {
  const worded = node.children.filter(oneLine);
  const isAll = (types: RegExp): boolean => worded.every(({ type }) => types.test(type));
  if (isAll(/^link/)) return true;
  if (hasPicture(node) && !/[.!?؟]$/.test(oneLine(node))) return true;
  return (hasPicture(node) || hasPicture(above)) && isAll(/^(emphasis|strong)$/);
}

const credit =
  /^((a |this is a )?(guest post|written|posted|published|research|words|photo) )?by\b|^(originally )?(posted|published|updated) (on|at|in)\b|^بقلم/i;

/** "By Ann Example of Acme" is one. "By default, the port is open" has too many plain words. */
const isByline = (words: string): boolean =>
  /^(authors?|by|date|image credit) ?:/i.test(words) ||
  (credit.test(words) &&
    !/^\s*\p{Ll}+[ ,]/u.test(words.replace(credit, '').replace(/^ the /, '')) &&
    (words.replace(credit, '').match(/ (?!and |from |with |the |for )\p{Ll}{3,}/gu) ?? []).length <
      3);

/** The first paragraph that is more than a picture, a byline or a label, cut to fit a search result. */
export function openingWords(body: string): string | undefined {
  const paragraphs = parseWithinLimits(body)
    .children.filter(
      (node, index, all) => node.type === 'paragraph' && !isIllustration(node, all[index - 1]),
    )
    .map(oneLine)
    .filter((words) => !isByline(words))
    // A field cannot hold ${ without naming a shared value.
    .filter((words) => /\p{L}/u.test(words) && !words.includes('${'));
  const words = paragraphs.slice(0, 3).find(({ length }) => length >= 40) ?? paragraphs[0];
  if (!words || words.length <= longestDescription) return words;
  const start = words.slice(0, longestDescription - 1).replace(/\p{Cs}$/u, '');
  return /^.{60,}[.!?](?= )/.exec(start)?.[0] ?? `${start.replace(/[,;:]? \S*$/, '')}…`;
}
