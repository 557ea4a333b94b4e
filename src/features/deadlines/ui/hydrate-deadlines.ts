import { hydrating } from '../../../design/layout/hydrate-main';
import { DeadlinesMain } from './DeadlinesMain';

export const { Main, hydrate } = hydrating(DeadlinesMain);
