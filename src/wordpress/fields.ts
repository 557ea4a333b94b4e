import { DateTime } from 'luxon';
import { openingWords } from '../check/import/plain-words';
import { markdownOf, mdastFromHtml, textIn } from '../content/markdown/from-html';
import { markdownLimitFault } from '../engine/read/markdown-limits';
import { parseHtml } from './body';
import type { Item } from './export';
import type { Note } from './notes';

/** On one line. A word joiner keeps `${name}` from being taken for a shared value. */
export const plainText = (html: string): string =>
  (/[<&]/.test(html) ? textIn(parseHtml(html)) : html)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replaceAll('${', '$\u2060{')
    .trim();

/** By the old site's clock, with its offset if the export gives one. */
export function momentOf({ fields }: Item): DateTime | undefined {
  const [local, universal] = [fields['wp:post_date'], fields['wp:post_date_gmt']].map((text = '') =>
    DateTime.fromSQL(text, { zone: 'utc' }),
  );
  if (!local?.isValid) return universal?.isValid ? universal : undefined;
  const offset = universal?.isValid ? Math.round(local.diff(universal).as('minutes')) : 0;
  if (Math.abs(offset) > 14 * 60 || offset % 15 !== 0) return local;
  return local.minus({ minutes: offset }).toUTC(offset);
}

export function datesOf(item: Item, note: Note): { date: string; time?: string } {
  const moment = momentOf(item);
  // A draft has no universal time, so its own is read in this site's zone.
  const hasOffset = /^[1-9]/.test(item.fields['wp:post_date_gmt'] ?? '');
  const time = moment?.toFormat(hasOffset ? 'HH:mmZZ' : 'HH:mm');
  if (moment) return { date: moment.toFormat('yyyy-MM-dd'), time };
  note('field', 'no date, so it has today’s');
  return { date: DateTime.utc().toFormat('yyyy-MM-dd') };
}

export function authorOf(
  { fields }: Item,
  authors: Map<string, string>,
  note: Note,
): string | undefined {
  const login = fields['dc:creator'] ?? '';
  const name = plainText(authors.get(login) || login);
  if (!name.includes('@')) return name || undefined;
  note('field', 'an author known only by an email address, who is not named');
  return undefined;
}

const summaryOf = (markdown: string): string | undefined =>
  markdownLimitFault(markdown) ? undefined : openingWords(markdown);

export function headOf({ fields, meta }: Item, body: string, note: Note): Record<string, unknown> {
  const title = plainText(fields.title ?? '');
  if (!title) note('field', 'no title, so it is “Untitled”');
  const excerpt = meta.get('_yoast_wpseo_metadesc')?.[0] || fields['excerpt:encoded'];
  const summary = excerpt && summaryOf(markdownOf(mdastFromHtml(parseHtml(excerpt)).tree));
  return {
    title: title || 'Untitled',
    description: summary || summaryOf(body) || title || 'Untitled',
    noindex: meta.get('_yoast_wpseo_meta-robots-noindex')?.[0] === '1' || undefined,
  };
}
