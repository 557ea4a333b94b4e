import type { Composer } from '../../content/compose/composer';
import { composeToolPage } from '../../content/compose/page';
import { withPrivateAddress } from '../../content/compose/private-address';
import type { EntryOf } from '../../content/schema/kind';
import type { searchKind } from './kind';
import type { SearchWords } from './schema';

export const searchComposer: Composer<EntryOf<typeof searchKind>, SearchWords> = {
  compose: (entry, siteContext) => withPrivateAddress(composeToolPage(entry, siteContext)),
};
