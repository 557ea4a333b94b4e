import { momentOf } from '../../content/calendar';
import { action, choice, day, group, line, list, literal, text } from '../../content/schema/fields';
import { defineKind, type EntryOf } from '../../content/schema/kind';
import { listKind } from '../../content/schema/list-kind';
import {
  byline,
  closing,
  dated,
  form,
  head,
  pictureHero,
  retiredTo,
} from '../../content/schema/pages';

export const severities = ['Critical', 'High', 'Medium', 'Low', 'None'] as const;

export const advisoryListKind = {
  ...listKind('advisories', 'Advisories page', '/advisories', {
    feed: line('Link to the feed'),
    reference: line('Above the id'),
    cves: line('Above the CVE ids'),
    published: line('Above the date'),
    updated: line('Above the date of the last change'),
    credit: line('Above who found it'),
    severity: line('Above the severity'),
    severities: group('Severities', {
      Critical: line('Critical'),
      High: line('High'),
      Medium: line('Medium'),
      Low: line('Low'),
      None: line('None'),
    }),
    affected: line('Heading of the affected products'),
    product: line('Column of products'),
    versions: line('Column of affected versions'),
    fixed: line('Column of fixed versions'),
    notFixed: line('In place of a fixed version'),
    timeline: line('Heading of the timeline'),
    references: line('Heading of the references'),
  }),
  feed: '/advisories/rss.xml',
};

export const advisoryKind = defineKind({
  name: 'advisory',
  schema: group('Advisory', {
    ...head,
    ...dated,
    updated: day('Last changed').optional(),
    reference: literal('Your own id', 'Such as ADV-2025-01.').optional(),
    cves: list('CVE ids', literal('CVE id', 'Such as CVE-2025-12345.')).optional(),
    cvss: literal(
      'CVSS vector',
      'Version 3.0, 3.1 or 4.0. The score is worked out for you.',
    ).optional(),
    severity: choice(
      'Severity',
      'a severity',
      severities,
      'Leave it empty to use the vector’s.',
    ).optional(),
    affected: list(
      'Affected products',
      group('Product', {
        product: line('Product'),
        versions: line('Affected versions'),
        fixed: line('Fixed in', 'Leave it empty if there is no fix.').optional(),
      }),
    ).optional(),
    ...byline,
    timeline: list(
      'Disclosure timeline',
      group('Event', { date: day('Date'), event: text('What happened') }),
    ).optional(),
    references: list('References', action).optional(),
    hero: pictureHero,
    form,
    closing: closing.optional(),
    retiredTo,
  }),
  location: { folder: 'advisories', base: '/advisories' },
  exact: true,
  listedOn: advisoryListKind,
  publicFrom: momentOf,
  appearsOn: ['person'],
  anchors: ['Affected', 'Timeline', 'References'],
});

export const advisoryKinds = [advisoryListKind, advisoryKind];

export type Advisory = EntryOf<typeof advisoryKind>;
export type AdvisoryWords = EntryOf<typeof advisoryListKind>['record']['tool'];
