// Typing and pasting into rich text, through the events that any editor listens for.
import { toHtml } from 'hast-util-to-html';
import { toHast } from 'mdast-util-to-hast';
import { parseMarkdown } from '../../content/markdown/parse';
import { pathAt, shield } from '../internals';
import { pastedMarkdown } from './paste';

export const isRichText = (target: unknown): target is HTMLElement =>
  target instanceof HTMLElement && target.isContentEditable;

const literal = (text: string): string => text.replaceAll('\\', `\\${shield}`);

function paste(target: HTMLElement, text: string, html?: string): void {
  const event = new ClipboardEvent('paste', {
    clipboardData: new DataTransfer(),
    bubbles: true,
    cancelable: true,
  });
  event.clipboardData?.setData('text/plain', literal(text));
  if (html) event.clipboardData?.setData('text/html', literal(html));
  ours.add(event);
  target.dispatchEvent(event);
}
const ours = new WeakSet<Event>();

/** Puts text at the caret, as Markdown if it has any. It can be undone like typing. */
export function insert(target: HTMLElement, markdown: string, isMarkdown = false): void {
  if (!isRichText(target)) return void document.execCommand('insertText', false, markdown);
  const html = isMarkdown ? toHtml(toHast(parseMarkdown(markdown))) : undefined;
  paste(target, markdown, html?.replace(/>\n</g, '><').replace(/%7B(\w+)%7D/g, '{$1}'));
}

function takeOver(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Word's lists are only paragraphs with bullets, and Sveltia would keep them so. */
function onPaste(event: ClipboardEvent): void {
  const { clipboardData: data } = event;
  const target = document.activeElement;
  if (ours.has(event) || !data || !isRichText(target) || !pathAt(target)) return;
  if (data.types.includes('application/x-lexical-editor')) return;
  const [markdown, text] = [pastedMarkdown(data.getData('text/html')), data.getData('text/plain')];
  if (!markdown && !text.includes('\\')) return;
  takeOver(event);
  insert(target, markdown ?? text, Boolean(markdown));
}

function onKey(event: InputEvent): void {
  if (event.data !== '\\' || !isRichText(event.target)) return;
  takeOver(event);
  insert(event.target, '\\');
}

export function watchTyping(): void {
  addEventListener('paste', onPaste, true);
  addEventListener('beforeinput', onKey, true);
}
