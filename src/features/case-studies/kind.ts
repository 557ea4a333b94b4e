import { awaitsConsent, momentOf } from '../../content/calendar';
import {
  drawing,
  flag,
  group,
  image,
  line,
  link,
  list,
  markdown,
  text,
} from '../../content/schema/fields';
import { defineKind, type EntryOf } from '../../content/schema/kind';
import { listKind } from '../../content/schema/list-kind';
import { closing, dated, form, head, pictureHero, retiredTo } from '../../content/schema/pages';
import { stat } from '../../content/schema/sections';

export const caseStudyListKind = listKind('caseStudies', 'Case studies page', '/case-studies', {
  client: line('Above the client'),
  industry: line('Above the industry'),
  services: line('Above the services'),
  duration: line('Above the duration'),
  challenge: line('Heading of the challenge'),
  work: line('Heading of the work'),
  outcome: line('Heading of the outcome'),
});

export const caseStudyKind = defineKind({
  name: 'caseStudy',
  schema: group('Case study', {
    ...head,
    ...dated,
    date: dated.date.optional(),
    client: line('Client', 'Their name, or a description such as “A Gulf retail bank”.').optional(),
    consent: flag(
      'Consent',
      'Tick once the client has approved this page in writing. A page with a client is not published until then.',
    ).optional(),
    services: list(
      'Services',
      link('Service', 'Such as /services/red-team.'),
      'It is shown on their pages.',
    ).optional(),
    industries: list('Industries', link('Industry', 'Such as /industries/healthcare.')).optional(),
    duration: line('Duration').optional(),
    results: list('Results', stat, 'The first is shown on its card.').optional(),
    challenge: markdown('The challenge').optional(),
    work: markdown('The work').optional(),
    outcome: markdown('The outcome').optional(),
    quotation: group('Quotation', {
      text: text('Their words'),
      name: line('Who said it'),
      role: line('Their role').optional(),
    }).optional(),
    image: image('Image', 'Shown above the text.').optional(),
    alt: line('Alt text', 'What the image shows, for people who cannot see it.').optional(),
    hero: pictureHero,
    drawing: drawing.optional(),
    form,
    closing: closing.optional(),
    retiredTo,
  }),
  location: { folder: 'case-studies', base: '/case-studies' },
  listedOn: caseStudyListKind,
  publicFrom: (fields, zone) => (awaitsConsent(fields) ? Infinity : momentOf(fields, zone)),
  appearsOn: ['service', 'industry'],
});

export const caseStudyKinds = [caseStudyListKind, caseStudyKind];

export type CaseStudy = EntryOf<typeof caseStudyKind>;
