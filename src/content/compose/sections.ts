import GithubSlugger from 'github-slugger';
import type { Root } from 'hast';
import { describeFile } from '../files';
import { composePicture } from '../images/picture';
import { anchorsOf } from '../markdown/anchors';
import { finishProse, type Prose } from '../markdown/finish';
import { markdownToHtmlTree } from '../markdown/parse';
import type { Section } from '../schema/sections';
import { composeFindings } from './findings';
import { resolveRecord, type Library } from './library';
import { composeListings, everyPageUnder } from './listings';
import { composeOffices } from './offices';
import { reservedIds } from './reserved-ids';
import { withSurfaces } from './surfaces';
import type { SectionView } from './view';

export type TranslatedSection = Section & { englishHeading?: string };

export interface PageContent {
  sections: readonly TranslatedSection[];
  body: Root;
  /** A legal page's date, shown beside its body. */
  updated?: string;
}

function withBodyPlaced({ sections, body }: PageContent): readonly Section[] {
  if (body.children.length === 0) return sections.filter(({ type }) => type !== 'body');
  return sections.some(({ type }) => type === 'body') ? sections : [...sections, { type: 'body' }];
}

/** An empty folder leaves no heading over nothing. */
function hasItems(section: Section, library: Library): boolean {
  const { type } = section;
  if (type === 'services' || type === 'industries') return everyPageUnder(type, library).length > 0;
  if (type === 'offices') return Boolean(library.site.offices);
  return section.type !== 'entries' || Boolean(library.lists?.teasersFor(section));
}

export function composeSections(content: PageContent, library: Library): SectionView[] {
  const { values, images } = library;
  const slugger = new GithubSlugger();
  for (const id of reservedIds) slugger.slug(id);

  const prose = (tree: Root, heading?: string): Prose =>
    finishProse(tree, {
      values,
      englishValues: library.original?.values,
      images,
      slugger,
      topLevel: heading ? 3 : 2,
      tableLabel: library.interface.labels.table,
      describeFile: (link) => describeFile(link, library),
    });

  const placed = withBodyPlaced(content);
  const unasked = (library.lists?.related() ?? []).filter(
    ({ from }) => !placed.some((each) => each.type === 'entries' && each.from === from),
  );
  const sections = [...placed, ...unasked].filter((section) => hasItems(section, library));

  return withSurfaces(sections).map(([written, surface]): SectionView => {
    const { englishHeading, ...section }: TranslatedSection = resolveRecord(written, values);
    const heading = 'heading' in section ? section.heading : undefined;
    const frame = { ...(heading && anchorsOf(slugger, heading, englishHeading)), surface };
    // The Markdown is parsed as written: its shared values go in afterwards, as text.
    const ownText = (): Prose =>
      prose(markdownToHtmlTree('text' in written ? written.text : ''), heading);

    switch (section.type) {
      case 'services':
      case 'industries': {
        const details = section.layout === 'detailed';
        const art = details || (section.type === 'industries' && section.layout !== 'links');
        const items = composeListings(
          everyPageUnder(section.type, library),
          { art, details },
          library,
        );
        return { ...section, ...frame, items };
      }
      case 'image': {
        const { image, alt, ...rest } = section;
        return { ...rest, ...frame, picture: composePicture(image, alt, images) };
      }
      case 'pictureText': {
        const { type, eyebrow, intro, image, alt, layout, action } = section;
        const opening = { type, eyebrow, heading: section.heading, intro, layout, action };
        return {
          ...opening,
          ...frame,
          picture: composePicture(image, alt, images),
          prose: ownText(),
        };
      }
      case 'logos': {
        const items = section.items.map(({ image, ...item }) => ({
          ...item,
          picture: image ? composePicture(image, '', images) : undefined,
        }));
        return { ...section, ...frame, items };
      }
      case 'questions': {
        const asWritten = (written as typeof section).items;
        const items = section.items.map(({ question }, index) => ({
          question,
          html: prose(markdownToHtmlTree(asWritten[index]?.answer ?? ''), heading).html,
        }));
        return { ...section, ...frame, items };
      }
      case 'downloads': {
        const items = section.items.map((item) => ({
          ...item,
          facts: describeFile(item.file, library),
        }));
        return { ...section, ...frame, items };
      }
      case 'offices':
        return { ...section, ...frame, items: composeOffices(library) };
      case 'entries':
        return {
          ...section,
          ...frame,
          layout: 'rows',
          items: [],
          ...library.lists?.teasersFor(section),
        };
      case 'findings':
        return { ...section, ...frame, ...composeFindings(section.items) };
      case 'finding': {
        const { type, eyebrow, intro, impact, facts } = section;
        const opening = { eyebrow, heading: section.heading, intro };
        return { type, ...opening, impact, facts, ...frame, prose: ownText() };
      }
      case 'text': {
        const { eyebrow, intro } = section;
        return { type: 'prose', eyebrow, heading, intro, ...frame, prose: ownText() };
      }
      case 'body': {
        const { updated, body } = content;
        return { ...section, ...frame, type: 'prose', updated, prose: prose(body, heading) };
      }
      default:
        return { ...section, ...frame };
    }
  });
}
