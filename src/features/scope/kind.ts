import { defineKind } from '../../content/schema/kind';
import { scope } from './schema';

export const scopeKind = defineKind({
  name: 'scope',
  schema: scope,
  location: { file: 'pages/scope', route: '/scope' },
  interactive: true,
});
