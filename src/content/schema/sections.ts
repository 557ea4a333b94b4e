import { z } from 'zod';
import {
  action,
  choice,
  count,
  file,
  flag,
  group,
  icon,
  image,
  line,
  link,
  list,
  literal,
  markdown,
  noted,
  text,
} from './fields';

const surfaces = ['paper', 'band', 'ink'] as const;
export type Surface = (typeof surfaces)[number];

const surface = choice(
  'Background',
  'a background',
  surfaces,
  'Leave it empty and the backgrounds alternate.',
);

const heading = {
  eyebrow: line('Small label', 'Two or three words above the heading.').optional(),
  heading: line('Heading'),
  intro: text('Introduction').optional(),
  surface: surface.optional(),
};

const optionalHeading = { ...heading, heading: heading.heading.optional() };

const title = line('Title');
const description = text('Description');
const features = list('Points', line('Point'));

/** Worst first. */
export const impacts = ['Critical', 'High', 'Medium'] as const;
const impact = choice('Impact', 'an impact level', impacts);

const sectionType =
  (darkAfter: number) =>
  <Type extends string, Shape extends z.ZodRawShape>(
    type: Type,
    label: string,
    hint: string,
    shape: Shape,
  ): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape, z.core.$strict> & { darkAfter: number } =>
    Object.assign(group(label, { type: z.literal(type), ...shape }, hint), { darkAfter });

// Unless a writer chooses its background, a section is dark after this many light ones.
const bold = sectionType(1);
const brief = sectionType(2);
/** Never dark by default: for long text. */
const light = sectionType(Infinity);

const items = <Shape extends z.ZodRawShape>(label: string, shape: Shape) =>
  list('Items', group(label, shape));

const layout = <Option extends string>(
  options: readonly Option[],
  hint: string,
): NoInfer<z.ZodOptional<z.ZodEnum<{ [Key in Option]: Key }>>> =>
  choice('Layout', 'a layout', options, hint).optional();

export const stat = group('Figure', {
  number: literal('Number', 'Use a shared figure such as ${assessments}, so that it stands once.'),
  label: line('Label'),
  description: text('Note').optional(),
  icon: icon.optional(),
});

export const sectionTypes = [
  light('services', 'All services', 'A card for every service, in order.', {
    ...heading,
    layout: layout(['cards', 'detailed'], 'Detailed adds capabilities and deliverables.'),
  }),
  brief('industries', 'All industries', 'A card for every industry, in order.', {
    ...heading,
    layout: layout(['cards', 'detailed', 'links'], 'Detailed adds points; links is a plain list.'),
  }),
  brief('stats', 'Figures', 'Large numbers: beside a heading, or in one row without it.', {
    ...optionalHeading,
    items: list('Items', stat),
  }),
  light('features', 'Features', 'Cards or columns, each with an icon.', {
    ...heading,
    layout: layout(['cards', 'columns', 'rows'], 'Boxes, open columns, or rows by the heading.'),
    items: items('Feature', {
      title,
      description,
      icon: icon.optional(),
      clearance: line('Clearance label').optional(),
      features: features.optional(),
    }),
  }),
  brief('programmes', 'Programmes', 'Engagements or courses, led by their duration.', {
    ...heading,
    items: items('Programme', {
      title,
      description,
      duration: line('Duration'),
      features: features.optional(),
    }),
  }),
  bold('steps', 'Timeline', 'Three to six numbered steps along a line.', {
    ...heading,
    items: items('Step', { title, description, timeframe: line('Timeframe').optional() }),
  }),
  bold('chain', 'Chain', 'Phases drawn as the links of a chain.', {
    ...heading,
    items: items('Phase', { title, description, reference: literal('Reference').optional() }),
  }),
  bold('ladder', 'Ladder', 'Tiers on rungs, highest first.', {
    ...heading,
    items: items('Tier', { title, description, features: features.optional() }),
  }),
  light('threats', 'Threats', 'Risks, each with a coloured tag for its impact.', {
    ...heading,
    items: items('Threat', { title, description, impact }),
  }),
  bold('findings', 'Findings by impact', 'A list, worst first, under a chart that counts it.', {
    ...heading,
    items: items('Finding', {
      reference: literal('Reference', 'Two or three characters, such as F1.'),
      title,
      impact,
      score: literal('Score', 'Such as CVSS 8.1.').optional(),
      status: line('Status').optional(),
    }),
  }),
  light('finding', 'Finding in full', 'Long text beside an impact and a list of facts.', {
    ...heading,
    impact,
    facts: list(
      'Facts',
      group('Fact', {
        label: line('Label'),
        value: line('Value'),
        code: literal('Code', 'An address or identifier, never translated.').optional(),
      }),
    ),
    text: markdown('Text', 'What was found, the evidence in fenced code, the fix and the retest.'),
  }),
  light('frameworks', 'Frameworks', 'Standards, with our services and who needs them.', {
    ...heading,
    items: items('Framework', {
      title,
      description,
      features: list('Services', line('Service')),
      industries: list('Target industries', line('Industry')),
    }),
  }),
  brief('regulations', 'Regulation tiles', 'A tile for each law, with one sentence.', {
    ...heading,
    items: items('Regulation', {
      name: line('Name'),
      description,
      region: line('Where it applies').optional(),
    }),
  }),
  brief('checklist', 'Checklist', 'Many short ticked items in two columns.', {
    ...heading,
    items: items('Item', { title, description: description.optional() }),
  }),
  brief('stack', 'Technology stack', 'Tags for technologies, by category.', {
    ...heading,
    items: items('Category', {
      category: line('Category'),
      technologies: list('Technologies', literal('Technology')),
    }),
  }),
  light('testimonials', 'Testimonials', 'Pull quotes. The first is set largest.', {
    ...heading,
    items: items('Testimonial', {
      content: text('Quotation'),
      name: line('Name'),
      role: line('Role'),
      company: line('Company'),
      rating: count('Stars', 1, 5),
      verified: flag(
        'Verified',
        'Tick once the client has approved these words in writing. Until then a Sample tag shows.',
      ).optional(),
    }),
  }),
  bold('statements', 'Statements', 'A sentence or two set large, such as a mission.', {
    surface: surface.optional(),
    items: items('Statement', { title, statement: text('Statement') }),
  }),
  light('emergency', 'Emergency banner', 'A red band with the hotline.', {
    heading: line('Heading'),
    advice: line('Advice').optional(),
    action: action.optional(),
  }),
  light('links', 'Links', 'A strip of links to other pages.', {
    ...heading,
    items: items('Link', { ...action.shape, description: description.optional() }),
  }),
  light('image', 'Image', 'A photograph or a diagram, with a caption.', {
    ...optionalHeading,
    image: image('Image', 'Upload the largest that you have: smaller sizes are made for you.'),
    alt: line('Alt text', 'What the image shows, for people who cannot see it.'),
    caption: text('Caption').optional(),
  }),
  light('pictureText', 'Text beside a picture', 'Text on one side, a picture on the other.', {
    ...heading,
    text: markdown('Text'),
    image: image('Image'),
    alt: line('Alt text', 'What the image shows, for people who cannot see it.'),
    layout: layout(['picture-last', 'picture-first'], 'Which side the picture is on.'),
    action: action.optional(),
  }),
  light('video', 'Video', 'A film that plays here, or a poster that leads to YouTube or Vimeo.', {
    ...optionalHeading,
    title: line('Title of the video'),
    poster: image('Poster', 'Shown until it plays, in the shape of the video.'),
    file: file('Video file', 'MP4 or WebM.').optional(),
    captions: list(
      'Captions',
      group('Language', {
        code: literal('Code', 'Two letters, such as en.'),
        file: file('Captions file', 'WebVTT, which ends in .vtt.'),
      }),
    ).optional(),
    link: link('Link', 'In place of a file: its address on YouTube or Vimeo.').optional(),
  }),
  light('logos', 'Logos', 'Accreditations or clients, each on a light tile.', {
    ...optionalHeading,
    items: items('Logo', {
      name: line('Name'),
      image: image('Logo', 'Without one, the name is set in its place.').optional(),
      note: line('Note', 'Such as a certificate’s number.').optional(),
      link: link('Link', 'Such as your entry in the register.').optional(),
    }),
  }),
  light('questions', 'Questions and answers', 'Each question opens to show its answer.', {
    ...heading,
    items: items('Question', { question: line('Question'), answer: markdown('Answer') }),
  }),
  light('downloads', 'Downloads', 'Files, each with its type and size.', {
    ...heading,
    items: items('Download', { title, description: description.optional(), file: file('File') }),
  }),
  light('form', 'Form', 'One of the forms, such as for a paper or a webinar.', {
    form: literal('Form'),
    ...heading,
    heading: line('Heading', 'Leave it empty to use the form’s own.').optional(),
  }),
  light('entries', 'Latest from a list', 'Posts, case studies, people, advisories or events.', {
    ...heading,
    from: literal('List', '/blog, /case-studies, /team, /advisories or /events.'),
    count: count('How many', 1, 100, 'Leave it empty for all of them.').optional(),
    related: flag('Only those about this page').optional(),
  }),
  brief('offices', 'Offices', 'The address of every office in the company’s details.', heading),
  light('text', 'Text', 'Long text beside a heading.', { ...heading, text: markdown('Text') }),
  light('body', 'Page body', "The Body field's text, which otherwise comes last.", {
    ...optionalHeading,
  }),
] as const;

export const anySection = noted(z.discriminatedUnion('type', sectionTypes), {
  kind: 'variants',
  label: 'Section',
  noun: 'a section type',
});

export type Section = z.infer<typeof anySection>;
export type SectionOf<Type extends Section['type']> = Extract<Section, { type: Type }>;
export type Stat = z.infer<typeof stat>;
export type Impact = (typeof impacts)[number];
