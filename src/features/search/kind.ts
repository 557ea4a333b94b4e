import { defineKind } from '../../content/schema/kind';
import { search } from './schema';

export const searchKind = defineKind({
  name: 'search',
  schema: search,
  mergedLists: { synonyms: 'words' },
  location: { file: 'pages/search', route: '/search' },
  interactive: true,
  reserves: ['/search-index/*'],
});
