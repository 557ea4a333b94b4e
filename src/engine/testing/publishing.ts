import type { ComposeContext } from '../../content/compose/composer';
import type { SiteContext } from '../../content/compose/site-context';
import type { PageView } from '../../content/compose/view';
import { formatProblems } from '../../content/problem';
import { describeField, type SpecOf } from '../../content/schema/describe';
import { composeEntry } from '../compose';
import { kindNamed } from '../kinds';
import { createSiteContext } from '../site-context';
import { publicationAt } from '../publication';
import { loadContent } from '../read/load';
import { contentFolder, fileWith, type Files } from './content-folder';
import { leastValid } from './sample';

const wordsOf = (kind: 'blog' | 'careers'): object =>
  leastValid((describeField(kindNamed(kind).schema) as SpecOf<'group'>).fields.tool!) as object;

const overviews = {
  'pages/blog.md': fileWith('pages/blog.md', {
    title: 'Insights',
    description: 'All notes.',
    tool: {
      ...wordsOf('blog'),
      perPage: 2,
      tagTitle: 'On {tag}',
      tagDescription: 'Notes on {tag}.',
      laterTitle: '{title} {page}',
      laterDescription: '{page}: {description}',
      readingTime: '{minutes} min',
    },
  }),
  'pages/careers.md': fileWith('pages/careers.md', {
    tool: { ...wordsOf('careers'), country: 'GB', apply: 'Apply', howToApply: 'Write to ${email}' },
  }),
};

export type Pages = Record<string, object & { body?: string }>;

/** A content folder with these pages, each given as the fields that matter to the test. */
export function folderWith(pages: Pages, files: Files = {}): string {
  const written = Object.entries(pages).map(([name, { body, ...fields }]) => [
    `${name}.md`,
    fileWith(`${name}.md`, fields, body),
  ]);
  return contentFolder({ ...overviews, ...Object.fromEntries(written), ...files });
}

export function siteOf(pages: Pages, files?: Files) {
  const content = loadContent(folderWith(pages, files));
  const { entries: all, problems } = content;
  const entries = publicationAt(Date.now(), content).entries();
  expect(formatProblems(problems)).toBe('');
  const siteContext = createSiteContext(entries);
  const view = <FeatureData>(
    route: string,
    {
      today = siteContext.today,
      ...context
    }: Partial<ComposeContext & Pick<SiteContext, 'today'>> = {},
  ) => {
    const entry = entries.find((each) => each.route === route)!;
    return composeEntry(
      entry,
      { ...siteContext, today },
      { listed: entries, ...context },
    ) as PageView<FeatureData>;
  };
  return { all, entries, siteContext, view };
}

export const thingsIn = ({ head }: PageView): Record<string, unknown>[] =>
  JSON.parse(head.structuredData!)['@graph'];
