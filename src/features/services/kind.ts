import { group, literal, text } from '../../content/schema/fields';
import { defineKind } from '../../content/schema/kind';
import { head, layout, listing, retiredTo } from '../../content/schema/pages';

export const serviceKind = defineKind({
  name: 'service',
  schema: group('Service', {
    ...head,
    parent: literal(
      'Parent service',
      'The service that this one sits under, such as /services/cloud. Its own address stays the same.',
    ).optional(),
    ...listing,
    deliverables: text('Deliverables', 'Shown on the overview page.').optional(),
    ...layout,
    retiredTo,
  }),
  location: { folder: 'services', base: '/services' },
  shared: true,
});
