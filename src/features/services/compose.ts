import type { Service } from 'schema-dts';
import type { Composer } from '../../content/compose/composer';
import { addressOf } from '../../content/compose/head';
import { everyPageUnder } from '../../content/compose/listings';
import { ancestorsOf, linksTo } from '../../content/compose/nesting';
import { resolveRecord } from '../../content/compose/site-context';
import { composePageWith } from '../../content/compose/page';
import type { EntryOf } from '../../content/schema/kind';
import { checkParent } from './check';
import { choosingService } from './choose-option';
import type { serviceKind } from './kind';
import { withSubServices } from './sub-services';

export const serviceComposer: Composer<EntryOf<typeof serviceKind>> = {
  check: checkParent,
  compose(entry, siteContext) {
    const { title, description } = resolveRecord(entry.record, siteContext.values);
    const about: Service = {
      '@type': 'Service',
      name: title,
      description,
      url: addressOf(entry.route, siteContext),
      provider: {
        '@type': 'Organization',
        name: siteContext.site.company,
        url: addressOf('/', siteContext),
      },
    };
    const above = ancestorsOf(entry, everyPageUnder('services', siteContext), siteContext.values);
    const ancestors = linksTo(above.toReversed(), siteContext.values);
    const sections = withSubServices(entry, siteContext);
    const whole = { closing: siteContext.interface.closing, ...entry.record, sections };
    const record = choosingService(whole, [entry, ...above], siteContext);
    return composePageWith({ ...entry, record }, siteContext, {
      featureData: undefined,
      about,
      ancestors,
    });
  },
};
