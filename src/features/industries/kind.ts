import { group } from '../../content/schema/fields';
import { defineKind } from '../../content/schema/kind';
import { head, layout, listing, retiredTo } from '../../content/schema/pages';

export const industryKind = defineKind({
  name: 'industry',
  schema: group('Industry', { ...head, ...listing, ...layout, retiredTo }),
  location: { folder: 'industries', base: '/industries' },
  shared: true,
});
