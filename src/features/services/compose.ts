import type { Service } from 'schema-dts';
import type { Composer } from '../../content/compose/composer';
import { addressOf } from '../../content/compose/head';
import { resolveRecord } from '../../content/compose/site-context';
import { composePageWith } from '../../content/compose/page';
import type { EntryOf } from '../../content/schema/kind';
import { choosingService } from './choose-option';
import type { serviceKind } from './kind';

export const serviceComposer: Composer<EntryOf<typeof serviceKind>> = {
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
    const withClosing = { closing: siteContext.interface.closing, ...entry.record };
    const record = choosingService(withClosing, entry, siteContext);
    return composePageWith({ ...entry, record }, siteContext, { featureData: undefined, about });
  },
};
