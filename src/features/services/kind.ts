import { group, text } from '../../content/schema/fields';
import { defineKind } from '../../content/schema/kind';
import { head, layout, listing, retiredTo } from '../../content/schema/pages';

export const serviceKind = defineKind({
  name: 'service',
  schema: group('Service', {
    ...head,
    ...listing,
    deliverables: text('Deliverables', 'Shown on the overview page.').optional(),
    ...layout,
    retiredTo,
  }),
  location: { folder: 'services', base: '/services' },
  shared: true,
});
