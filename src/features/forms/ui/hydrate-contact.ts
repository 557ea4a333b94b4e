import { hydrating } from '../../../design/layout/hydrate-main';
import { LiveContact } from './LiveContact';

export const { Main, hydrate } = hydrating(LiveContact);
