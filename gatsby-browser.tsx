import type { GatsbyBrowser } from 'gatsby';
import { followLinks } from './src/layout/follow-links';

export const onInitialClientRender: GatsbyBrowser['onInitialClientRender'] = followLinks;
