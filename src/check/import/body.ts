import { visit } from 'unist-util-visit';
import { pictureExtension } from '../../content/images/picture';
import { addressRangeOf } from '../../content/markdown/parse';
import { sharedValuePattern, type SharedValues } from '../../content/values';
import { tidyMarkdown } from '../../engine/read/tidy-markdown';
import { splice, type Edit } from '../../lib/splice';
import { findLink, findPage, findPicture, type Site } from './addresses';
import { parseWithinLimits, replaceOutsideCode } from './code';
import { fenceHighlights } from './highlight';
import { convertHtml } from './html';
import { hideShownTags, restoreShownTags, type Builder } from './shown-tags';
import { anyTag, asDestination } from './tag';
import { convertTags } from './tags';

interface Post {
  title: string;
  route: string;
  /** Absent for a post that the site can already read. */
  builder?: Builder;
  notes: string[];
}

/** Changes only the addresses that lead nowhere. */
function repoint(body: string, { route, notes }: Post, site: Site): string {
  const edits: Edit[] = [];
  visit(parseWithinLimits(body), (node) => {
    if (!('url' in node) || !node.url) return;
    const { type, url } = node;
    const isLocalPicture = pictureExtension.test(url) && !URL.canParse(url);
    const found =
      type === 'image' || (type === 'definition' && isLocalPicture)
        ? findPicture(url, route, site, notes)
        : findLink(url, site);
    if (!found || found === url || asDestination(found) === url) return;
    if (site.context.targets.files.has(url) && type === 'definition') return;
    const address = addressRangeOf(node, body);
    if (address) edits.push({ ...address, text: asDestination(found) });
  });
  return splice(body, edits);
}

/** Kramdown's {: .wide} after a link or a picture. One with an id or a title says more, and stays. */
function withoutStyling(body: string, notes: string[]): string {
  const styling =
    /(?<=\))\{:(?:\s*(?:\.[\w-]+(?![\w-])|(?:class|style|width|height|target|rel)="[^"\n]*"))+\s*\}/g;
  return replaceOutsideCode(body, styling, ([found]) => {
    notes.push(`Left out the styling ${found}`);
    return '';
  });
}

export function convertBody(typed: string, post: Post, site: Site): string {
  const { title, builder, notes } = post;
  const fenced = fenceHighlights(hideShownTags(typed, builder), notes);
  const plain = builder === 'jekyll' ? withoutStyling(fenced, notes) : fenced;
  const converted = convertTags(plain, { title, notes, findPage: (name) => findPage(name, site) });
  // In a post that was written for this site, HTML is there to be read.
  const markdown = builder || converted !== typed ? convertHtml(converted, notes) : converted;
  return tidyMarkdown(repoint(restoreShownTags(markdown), post, site));
}

function tally(body: string, pattern: RegExp, nameOf: (found: string) => string): string {
  const counts = new Map<string, number>();
  replaceOutsideCode(body, pattern, ([found]) => {
    const name = nameOf(found);
    if (name) counts.set(name, (counts.get(name) ?? 0) + 1);
    return found;
  });
  return [...counts].map(([name, count]) => (count > 1 ? `${name} (${count})` : name)).join(', ');
}

/** Lists what visitors will see as typed. */
export function unconvertedIn(body: string): string[] {
  const pattern = new RegExp(`${anyTag.source}|\\{:[^{}\\n]{1,200}\\}`, 'g');
  const tags = tally(body, pattern, (found) => {
    if (found.startsWith('{:')) return '{: }';
    const [, open, name, close] =
      /^(\{\{[<%]?|\{%)-?\s*((?:include )?[^\s%>}]*)[^]*?([>%]?\}\}?)$/.exec(found) ?? [];
    return `${open} ${name} ${close}`;
  });
  const html = tally(body, /(?<!\\|\]\()<[a-z][a-z\d-]*(?=[\s/>])/gi, (found) => `${found}>`);
  return [
    ...(tags ? [`Tags left in the text: ${tags}`] : []),
    ...(html ? [`HTML left in the text: ${html}`] : []),
  ];
}

/** Warns of text such as ${domain}, which meant nothing to the old site. */
export function sharedValuesIn(body: string, values?: SharedValues): string[] {
  const names = tally(body, sharedValuePattern, (found) =>
    values?.has(found.replace(/%7[BD]|\W/g, '')) ? found : '',
  );
  return names ? [`The site will fill in ${names}. Backticks keep it as typed.`] : [];
}
