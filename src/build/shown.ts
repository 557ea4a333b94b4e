import { isDraft } from '../content/publishing/drafts';
import type { Entry } from '../content/schema/kinds';
import { isDeveloping } from './develop';

/** Everything that makes a page, a list or a file asks this first. */
export const isShown = (entry: Entry): boolean => isDeveloping() || !isDraft(entry);
