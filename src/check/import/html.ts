import type { Root } from 'hast';
import { fromHtml } from 'hast-util-from-html';
import { markdownOf, mdastFromHtml } from '../../content/markdown/from-html';
import { limits, tooDeep } from '../../content/limits';
import { splice, type Edit } from '../../lib/splice';
import { elementsIn, inline, isHtmlName, wrapper, type Element } from './html-elements';
import { asBlocks, fitted, settingOf } from './placing';
import { refuse } from './source';

export function markdownFrom(html: Root, notes: string[]): string {
  const { tree, leftOut } = mdastFromHtml(html);
  notes.push(...leftOut.map((name) => `Left out a <${name}>, which a post cannot hold.`));
  return markdownOf(tree);
}

/** Keeps as text the tags that the library would drop with their words. */
const escapeMentions = (html: string): string =>
  html
    .replace(/<(pre|code)[\s>](?:(?!<\1[\s>])[^])*?<\/\1>/gi, (code) =>
      code.replace(/<(?!\/?(pre|code|span|font|b|strong|i|em|br)[\s/>])/gi, '&lt;'),
    )
    .replace(/<(?=\/?([a-z][\w.:@-]*))/gi, (mark, name: string, _, all: string) => {
      const isUnclosed =
        /^(script|style|iframe|textarea|form|svg)$/i.test(name) && !all.includes(`</${name}`);
      return isHtmlName(name) && !isUnclosed ? mark : '&lt;';
    });

function convert(html: string, notes: string[]): string {
  if (html.includes('<!--')) notes.push('Left out a comment that was inside HTML.');
  return markdownFrom(fromHtml(escapeMentions(html), { fragment: true }), notes);
}

// A noncharacter. It holds the place of Markdown that the library would escape.
const held = '\ufdd3';
const literal = /^(code|kbd|samp|tt|var|sub|sup|picture)$/;

/** Within a line, what an element holds is still Markdown. */
function convertInline(body: string, element: Element, notes: string[], depth: number): string {
  const { name, start, end, inner } = element;
  const setting = settingOf(body, element);
  if (name === 'br') {
    return setting.after.trim() ? fitted('  \n', setting) : '  ';
  }
  const typed = body.slice(inner.start, inner.end);
  const content = !typed.trim() || literal.test(name) ? typed : held;
  const html = body.slice(start, inner.start) + content + body.slice(inner.end, end);
  const markdown = fitted(convert(html, notes), setting).replace(held, () =>
    convertHtml(typed.replace(/\n[ \t]+/g, '\n'), notes, depth + 1).trim(),
  );
  // Between punctuation and a letter, as in **Note:**this, a mark would show, as would two that meet.
  const opening = /^[*~]+[^\p{L}\p{N}*~]/u.test(markdown) && /[\p{L}\p{N}]$/u.test(setting.before);
  const closing =
    (/[^\p{L}\p{N}*~][*~]+$/u.test(markdown) && /^[\p{L}\p{N}]/u.test(setting.after)) ||
    (/[*~`]$/.test(markdown) && /^<(b|strong|i|em|code|kbd)[\s>]/i.test(setting.after));
  const edge = (hasSpace: boolean, touches: boolean): string =>
    hasSpace ? ' ' : touches ? '<!---->' : '';
  return (
    edge(/^\s/.test(typed) && /\S$/.test(setting.before), opening) +
    markdown +
    edge(/\s$/.test(typed) && /^\S/.test(setting.after), closing)
  );
}

function convertBlock(body: string, element: Element, notes: string[], depth: number): string {
  const { name, start, end, inner } = element;
  const { margin } = settingOf(body, element);
  const withoutMargin = (text: string): string =>
    text.replace(new RegExp(`\\n(${margin}|${margin.trimEnd()}$)`, 'gm'), '\n');
  const typed = withoutMargin(body.slice(inner.start, inner.end));
  // Hugo reads Markdown again after a blank line, and Jekyll where it is asked to.
  const holdsMarkdown =
    /\n\s*\n {0,3}[^\s<]|\n(```|~~~)/.test(typed) ||
    /\smarkdown=["']?(1|block|span)/.test(body.slice(start, inner.start));
  if (!holdsMarkdown || !(wrapper.test(name) || name === 'blockquote')) {
    return convert(withoutMargin(body.slice(start, end)), notes);
  }
  const markdown = convertHtml(typed.trim(), notes, depth + 1).trim();
  return name === 'blockquote' ? markdown.replace(/^/gm, '> ') : markdown;
}

/** Turns the HTML in a post into Markdown. The Markdown around it stays as typed. */
export function convertHtml(body: string, notes: string[], depth = 0): string {
  if (depth > limits.nesting) refuse(tooDeep);
  const edits = elementsIn(body).map((element): Edit => {
    if (inline.test(element.name)) {
      return { ...element, text: convertInline(body, element, notes, depth) };
    }
    const text = asBlocks(convertBlock(body, element, notes, depth), body, element);
    // Four spaces before the next words would make them code.
    const spaces = /^[ \t]*/.exec(body.slice(element.end, element.end + 80))?.[0].length ?? 0;
    return { start: element.start, end: element.end + (text ? spaces : 0), text };
  });
  return splice(body, edits);
}
