import type { CheckContext } from '../../content/compose/composer';
import { ancestorsOf, parentOf } from '../../content/compose/nesting';
import { isRetired } from '../../content/moves';
import type { FieldFault } from '../../content/problem';
import { entriesOf, type EntryOf } from '../../content/schema/kind';
import { pageNamed } from '../../content/values';
import { didYouMean, quote } from '../../content/wording';
import { serviceKind } from './kind';

type Service = EntryOf<typeof serviceKind>;

function mistakeIn(service: Service, context: CheckContext): string | undefined {
  const { entries, hasPage, values = new Map() } = context;
  const address = pageNamed(service.record.parent ?? '', values);
  // An unknown `${name}` is reported by the check of shared values.
  if (!address || address.includes('${')) return undefined;
  if (address === service.route) {
    return 'A service cannot sit under itself. Choose another, or leave this empty.';
  }

  const services = entriesOf(serviceKind, entries);
  const live = services.filter(({ record }) => !isRetired(record));
  const parent = parentOf(service, services, values);
  if (!parent) {
    // That file has an error of its own.
    if (hasPage(address) && address.startsWith('/services/')) return undefined;
    const others = live.map(({ route }) => route).filter((route) => route !== service.route);
    const remedy = others[0] ? ` Choose one such as ${others[0]}.` : ' Leave this empty.';
    return `${quote(address)} is not a service.${didYouMean(address, others) || remedy}`;
  }
  if (parent.record.draft && !isRetired(parent.record) && !service.record.draft) {
    return `${quote(address)} is a draft, which visitors cannot see. Publish it, make this a draft too, or leave this empty.`;
  }

  const line = [service, ...ancestorsOf(service, live, values)];
  // A loop further up is reported by the services that are in it.
  if (parentOf(line.at(-1) ?? service, live, values)?.route !== service.route) return undefined;
  const loop = [...line, service].map(({ route }) => route).join(' under ');
  return `This makes a loop: ${loop}. Leave the parent of one of them empty.`;
}

/** What is wrong with the service that this one sits under. */
export function checkParent(service: Service, context: CheckContext): FieldFault[] {
  const message = mistakeIn(service, context);
  return message ? [{ path: ['parent'], message }] : [];
}
