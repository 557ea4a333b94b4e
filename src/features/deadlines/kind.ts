import { defineKind } from '../../content/schema/kind';
import { deadlines } from './schema/words';

export const deadlinesKind = defineKind({
  name: 'deadlines',
  schema: deadlines,
  exact: true,
  mergedLists: { regimes: 'id', rules: 'id' },
  location: { file: 'pages/breach-deadlines', route: '/breach-deadlines' },
  interactive: true,
});
