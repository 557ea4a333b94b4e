import { group } from '../../content/schema/fields';
import { defineKind } from '../../content/schema/kind';
import { head, layout, listing } from '../../content/schema/pages';

export const industryKind = defineKind({
  name: 'industry',
  schema: group('Industry', { ...head, ...listing, ...layout }),
  location: { folder: 'industries', base: '/industries' },
  shared: true,
});
