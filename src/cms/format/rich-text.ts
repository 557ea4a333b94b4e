// Rich text cannot hold all of Markdown. What it would change is shown in a box, as typed.
import type { EditorComponentDefinition } from '@sveltia/cms';
import type { Nodes } from 'mdast';
import { visit } from 'unist-util-visit';
import { parseMarkdown } from '../../content/markdown/parse';
import { shield, shielded } from '../internals';
import { splice, type Edit } from '../../lib/splice';
import { blocksOf, childrenOf, rangeOf, replacing, sourceOf } from './blocks';

const isLetter = (character = ''): boolean => /[\p{L}\p{N}]/u.test(character);

/** Whether rich text gives this back with the same meaning. */
function fitsRichText(node: Nodes, markdown: string): boolean {
  const source = sourceOf(node, markdown);
  const [start, end] = rangeOf(node);
  const children = childrenOf(node);
  const types = children.map(({ type }) => type).join();
  if (!children.every((child) => fitsRichText(child, markdown))) return false;
  if (/(strong|emphasis|delete|link),\1/.test(types)) return false;
  switch (node.type) {
    case 'paragraph':
    case 'tableCell':
    case 'thematicBreak':
    case 'footnoteReference':
      return true;
    case 'list':
      return !/^\d+\)/.test(source);
    case 'listItem':
      return /^paragraph(,list)?$/.test(types);
    case 'blockquote':
      return /^(paragraph,?)+$/.test(types) && !/\n[^>]/.test(source);
    case 'heading':
      return /^#+ .*[^#]$/.test(source);
    case 'table':
      return /^(\|.*\|\n?)+$/.test(source) && /\n(\| ?:?-+:? ?)+\|$/m.test(source);
    case 'tableRow':
      return !source.includes('\\');
    case 'emphasis':
      return !/[\n`]/.test(source) && !isLetter(markdown[start - 1]) && !isLetter(markdown[end]);
    case 'strong':
    case 'delete':
      return !/[\n`]/.test(source);
    case 'inlineCode':
      return !/\n|\\[\\_]/.test(source);
    case 'link':
    case 'image':
      return /^(!?\[[^[\]\n\\]*\]\([^\s()<\\]+( "[^"\\]*")?\)|[^[<!*~\\]+)$/.test(source);
    case 'text':
      return !/\\[^\p{L}\p{N} *~`]|&#?\w+;|\u00a0[*_~]|[*_~]\u00a0/u.test(source);
    default:
      return false;
  }
}

const fenceFor = (text: string): string =>
  '`'.repeat(Math.max(2, ...(text.match(/^ *`+/gm) ?? []).map((run) => run.trim().length)) + 1);

const fenced = (label: string, text: string): string =>
  `${fenceFor(text)}${label}\n${shielded(text)}\n${fenceFor(text)}`;

const asTyped = 'as-typed';
const unshielded = (text = ''): string => text.replaceAll(shield, '');

/** A file's Markdown, made safe for the rich text editor. */
export function toRichText(markdown: string): string {
  const boxes = blocksOf(markdown).flatMap((block): Edit[] => {
    if (fitsRichText(block, markdown)) return [];
    const box =
      block.type === 'code' && !`${block.lang} ${block.meta}`.includes('`')
        ? fenced([block.lang, block.meta].join(' ').trim(), block.value)
        : fenced(asTyped, sourceOf(block, markdown));
    return [replacing(block, box)];
  });
  return splice(markdown, boxes);
}

/** The editor's value as ordinary Markdown. */
export function fromRichText(value: string): string {
  const changes: Edit[] = [];
  visit(parseMarkdown(value), (node) => {
    if (node.type === 'code' && node.lang === asTyped) changes.push(replacing(node, node.value));
    if (node.type !== 'text') return;
    // A backslash that was typed as a word must not escape the mark after it.
    const words = sourceOf(node, value).replace(
      new RegExp(`\\\\${shield}(?=[!-/:-@[-\`{-~])`, 'g'),
      '\\\\',
    );
    changes.push(replacing(node, words));
  });
  return unshielded(splice(value, changes));
}

const fence = (label: string): RegExp =>
  new RegExp(`^(?<fence>\`{3,})${label}\\n(?:(?<text>[\\s\\S]*?)\\n)??\\k<fence>(?=\\n|$)`);

export const boxes: EditorComponentDefinition[] = [
  {
    id: asTyped,
    label: 'Markdown as typed',
    icon: 'markdown',
    fields: [{ name: 'text', label: 'Markdown', widget: 'text', required: false }],
    pattern: fence(asTyped),
    fromBlock: ({ groups }) => ({ text: unshielded(groups?.text) }),
    toBlock: ({ text = '' }) => fenced(asTyped, String(text)),
    toPreview: () => '',
  },
  {
    id: 'code',
    label: 'Code',
    icon: 'code_blocks',
    trigger: 'button',
    fields: [
      { name: 'text', label: 'Code', widget: 'text', required: false },
      { name: 'language', label: 'Language', hint: 'Such as bash or python.', required: false },
    ],
    pattern: fence('(?<language>[^\\n`]*)'),
    fromBlock: ({ groups }) => ({ text: unshielded(groups?.text), language: groups?.language }),
    toBlock: ({ text = '', language = '' }) => fenced(String(language), String(text)),
    toPreview: () => '',
  },
];
