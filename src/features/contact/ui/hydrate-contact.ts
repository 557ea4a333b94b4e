import { hydrating } from '../../../design/layout/hydrate-main';
import { LiveContact } from './LiveForm';

export const { Main, hydrate } = hydrating(LiveContact);
