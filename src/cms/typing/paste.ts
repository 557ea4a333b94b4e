import { fromHtml } from 'hast-util-from-html';
import { markdownOf, mdastFromHtml } from '../../content/markdown/from-html';
import { toPlainHtml } from './word-processor';

const structure = /<(h[1-6]|p|li|table|a|b|strong|i|em|pre|code|blockquote)[\s>]/i;

/** Undefined for HTML with no structure to keep, such as a code editor's coloured text. */
export function pastedMarkdown(html: string): string | undefined {
  if (!structure.test(html)) return undefined;
  const pasted = fromHtml(html);
  toPlainHtml(pasted);
  // A pasted picture is not on this site.
  const { tree } = mdastFromHtml(pasted, { handlers: { img: () => undefined } });
  return markdownOf(tree) || undefined;
}
