import { hydrating } from '../../../design/layout/hydrate-main';
import { ScopeMain } from './ScopeMain';

export const { Main, hydrate } = hydrating(ScopeMain);
