import { defineKind } from '../../content/schema/kind';
import { newsletter } from './schema';

export const newsletterKind = defineKind({
  name: 'newsletter',
  schema: newsletter,
  location: { previewedOn: '/' },
});
