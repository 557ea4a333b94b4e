import { hydrating } from '../../../design/layout/hydrate-main';
import { SearchMain } from './SearchMain';

export const { Main, hydrate } = hydrating(SearchMain);
