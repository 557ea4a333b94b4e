import type { Composer } from '../../content/compose/composer';
import { composePage } from '../../content/compose/page';
import type { EntryOf } from '../../content/schema/kind';
import type { industryKind } from './kind';

export const industryComposer: Composer<EntryOf<typeof industryKind>> = {
  compose: (entry, siteContext) =>
    composePage(
      { ...entry, record: { closing: siteContext.interface.closing, ...entry.record } },
      siteContext,
    ),
};
