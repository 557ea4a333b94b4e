import { defineKind } from '../../content/schema/kind';
import { emergency } from './schema';

export const emergencyKind = defineKind({
  name: 'emergency',
  schema: emergency,
  exact: true,
  location: { file: 'pages/emergency', route: '/emergency' },
});
