import { looseName } from '../../content/wording';
import { splitList } from '../../engine/read/scalars';
import { writeEntry } from '../../engine/read/write';
import { tidyMarkdown } from '../../engine/read/tidy-markdown';
import { post as schema } from '../../features/blog/schema';
import type { Data } from '../../lib/records';
import { slugOf } from '../../lib/slug';
import { findPicture, type Site } from './addresses';
import { convertBody, sharedValuesIn, unconvertedIn } from './body';
import { takeDate, type Moment } from './date';
import { asLine, asList, Fields } from './fields';
import { takeOldAddresses } from './old-addresses';
import { isFromJekyll, type Name } from './origin';
import { takeAuthors, takeCover, takeDescription, takeDraft, takeTerms, takeTitle } from './record';
import type { Source } from './source';

/** What must be known of every post before any is converted, because they link to each other. */
export interface Outline {
  source: Source;
  fields: Fields;
  name: Name;
  isJekyll: boolean;
  slug?: string;
  moment?: Moment;
  categories: string[];
  oldAddresses: string[];
}

export function outlinePost(source: Source, name: Name): Outline {
  const fields = new Fields(source.fields);
  const isJekyll = isFromJekyll(source, name);
  const slug = fields.take('slug', asLine);
  const moment = takeDate(fields, name.day);
  const categories = takeTerms(fields, 'category', 'categories', isJekyll);
  const placeholders = { title: slug ?? name.withoutDay, date: moment?.date, categories };
  const oldAddresses = takeOldAddresses(fields, placeholders, isJekyll && Boolean(name.day));
  return { source, fields, name, isJekyll, slug, moment, categories, oldAddresses };
}

const fieldLines = (data: Data): string[] => writeEntry(data, '').split('\n').slice(1, -2);

function withoutRepeats(tags: string[]): string[] {
  const keys = tags.map((tag) => slugOf(tag) + looseName(tag).replace(/[^#+]/g, ''));
  return tags.filter((_, index) => keys.indexOf(keys[index] ?? '') === index);
}

/** A bundle may have been written for this site, with fields that need no converting. */
function takeOwnFields(fields: Fields): Data {
  const own = (['drawing', 'services', 'closing'] as const).map((name) => [
    name,
    fields.take(name, (value) => schema.shape[name].safeParse(value).data),
  ]);
  return Object.fromEntries(own.filter(([, value]) => value)) as Data;
}

/** The text of the new file. What could not be converted is in its comments and in `notes`. */
export function convertPost(
  { source, fields, name, isJekyll, moment, categories }: Outline,
  place: { route: string; accepted: string[]; refused: string[] },
  site: Site,
  notes: string[],
): string {
  const { route, accepted, refused } = place;
  const title = takeTitle(fields, name.withoutDay, notes);
  const builder = isJekyll ? 'jekyll' : 'hugo';
  const body = convertBody(tidyMarkdown(source.body), { title, route, builder, notes }, site);
  const record = Object.entries({
    title,
    description: takeDescription(fields, { title, body }, notes),
    ...moment,
    draft: takeDraft(fields, notes),
    ...takeAuthors(fields, notes),
    tags: withoutRepeats([...takeTerms(fields, 'tag', 'tags', isJekyll), ...categories]),
    keywords: fields.take('keywords', asList(splitList)),
    ...takeCover(fields, (typed) => findPicture(typed, route, site, notes), notes),
    oldAddresses: accepted,
    ...takeOwnFields(fields),
  }).filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value));

  if (!moment) notes.push('Found no date. Add one.');
  else if (Date.parse(moment.date) > Date.now()) {
    notes.push('Its date is still to come, so it is held until then.');
  }
  if (refused.length > 0) notes.push(`Cannot redirect from ${refused.join(', ')}`);
  const kept = { ...fields.remaining(), ...(refused.length > 0 && { oldAddresses: refused }) };
  const keptNames = Object.keys(kept);
  if (keptNames.length > 0) notes.push(`Fields kept as comments: ${keptNames.join(', ')}`);
  if (source.comments.length > 0) notes.push('Moved its comments below the fields.');
  notes.push(...unconvertedIn(body), ...sharedValuesIn(source.body, site.context.values));

  return [
    '---',
    ...fieldLines(Object.fromEntries(record)),
    ...(keptNames.length > 0 ? fieldLines(kept).map((line) => `# ${line}`.trimEnd()) : []),
    ...source.comments.map((comment) => `#${comment}`.trimEnd()),
    '---',
    ...(body ? ['', body] : []),
    '',
  ].join('\n');
}
