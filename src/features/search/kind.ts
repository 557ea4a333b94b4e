import { defineKind } from '../../content/schema/kind';
import { search } from './schema';

export const searchKind = defineKind({
  name: 'search',
  schema: search,
  mergedLists: { synonyms: 'words', urgent: 'words' },
  place: {
    file: 'pages/search',
    route: '/search',
    template: 'pages/search',
    hydrates: 'features/search/ui/hydrate',
  },
  reserves: ['/search-index/*'],
});
