import type { ElementContent } from 'hast';
import { pictureExtension } from '../../content/images/picture';
import { element, textIn } from '../../content/markdown/from-html';
import { markdownToHtmlTree } from '../../content/markdown/parse';
import { markdownFrom } from './html';
import { asBlocks } from './placing';
import { asDestination, takeValue, type Tag } from './tag';

/** Each theme has its own name for the tag, so one that is given a picture counts too. */
export const isFigure = ({ name, values }: Tag): boolean =>
  /^(figure|img|image|include (figure|image|img)(\.html|\.liquid)?)$/.test(name) ||
  pictureExtension.test(values.get('src') ?? '');

const linked = (href: string | undefined, content: ElementContent): ElementContent =>
  href ? element('a', { href: asDestination(href) }, content) : content;

const fromMarkdown = (words: string): ElementContent =>
  element(
    'span',
    {},
    ...markdownToHtmlTree(words).children.flatMap((node) =>
      node.type === 'element' ? node.children : [],
    ),
  );

/** A picture, with its title, caption and credit in a paragraph below it. */
export function figureToMarkdown(
  tag: Tag,
  { 0: typed, index, input }: RegExpExecArray,
  notes: string[],
): string | undefined {
  const source = takeValue(tag, 'src', 'image_path', 'path', 'url', 'file', 'image', 'img', '0');
  if (!source || !/[./]/.test(source)) return undefined;
  const title = takeValue(tag, 'title');
  const caption = takeValue(tag, 'caption', 'description');
  const credit = takeValue(tag, 'attr');
  const alt = takeValue(tag, 'alt') ?? (caption ? textIn(fromMarkdown(caption)) : title);
  const picture = element('img', { src: asDestination(source), alt });
  const words = [
    title && element('strong', {}, title),
    caption && fromMarkdown(caption),
    credit && linked(takeValue(tag, 'attrlink'), fromMarkdown(credit)),
  ].flatMap((part) => (part ? [part, ' '] : []));

  const figure = element(
    'figure',
    {},
    linked(takeValue(tag, 'link', 'href'), picture),
    element('figcaption', {}, ...words.slice(0, -1)),
  );
  const markdown = markdownFrom({ type: 'root', children: [figure] }, notes);
  const range = { start: index, end: index + typed.length };
  return words.length > 0 ? asBlocks(markdown, input, range) : markdown;
}
