import { composeToolPage } from '../content/compose/page';
import type { Checks, Composer } from '../content/compose/composer';
import type { EntryOf } from '../content/schema/kind';
import { advisoryComposers } from './advisories/compose';
import { blogComposers } from './blog/compose';
import { careersComposers } from './careers/compose';
import { caseStudyComposers } from './case-studies/compose';
import { formComposers } from './forms/compose';
import { deadlinesComposer } from './deadlines/compose';
import type { EmergencyWords } from './emergency/schema';
import { eventComposers } from './events/compose';
import { industryComposer } from './industries/compose';
import type { AnyKind, PageKind } from './kinds';
import { pageComposers } from './pages/compose';
import { personComposers } from './people/compose';
import { checkScope } from './scope/check';
import { composeScope } from './scope/compose';
import { searchComposer } from './search/compose';
import { serviceComposer } from './services/compose';
import { checkSiteSettings } from './settings/check';
import { checkSiteForLaunch } from './settings/launch';

export { formsOn } from './forms/compose-section';

/** How each kind becomes a page and is checked. Settings make no page. */
export const composers = {
  site: { check: checkSiteSettings, checkForLaunch: checkSiteForLaunch },
  interface: {},
  ...pageComposers,
  service: serviceComposer,
  industry: industryComposer,
  ...blogComposers,
  ...caseStudyComposers,
  ...personComposers,
  ...advisoryComposers,
  ...eventComposers,
  ...careersComposers,
  ...formComposers,
  newsletter: {},
  search: searchComposer,
  emergency: { compose: composeToolPage<EmergencyWords> },
  deadlines: deadlinesComposer,
  scope: { compose: composeScope, check: checkScope },
} satisfies {
  [Each in AnyKind as Each['name']]: Each['name'] extends PageKind
    ? Composer<EntryOf<Each>>
    : Checks<EntryOf<Each>>;
};
