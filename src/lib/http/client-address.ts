import { isIPv4, isIPv6, SocketAddress } from 'node:net';
import { isProxied } from './proxy';

export interface Client {
  /** The other end of the connection, where the host tells. */
  address: string | undefined;
}

/**
 * Who a request counts against: an IPv4 address or an IPv6 /64. Nothing if a proxy hides that,
 * because all visitors would then share one limit.
 */
export function clientKey(
  request: Request,
  client: Client,
  trustProxy: number,
): string | undefined {
  // Each proxy appends the address it saw. Entries further left are whatever the sender wrote.
  const header = request.headers.get('X-Forwarded-For');
  const forwarded = trustProxy > 0 ? (header?.split(',') ?? []) : [];
  const claimed = networkOf(forwarded[Math.max(0, forwarded.length - trustProxy)]);
  if (!claimed && isProxied(request, client.address)) return undefined;
  return claimed ?? networkOf(client.address) ?? 'unknown';
}

function networkOf(text = ''): string | undefined {
  // Some proxies add a port: 192.0.2.1:4711 or [2001:db8::1]:4711.
  const bare = text.trim().replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  if (isIPv4(bare)) return bare;
  if (!isIPv6(bare)) return undefined;

  const { address } = new SocketAddress({ address: bare.replace(/%.*/, ''), family: 'ipv6' });
  const [, mappedIPv4] = /^::ffff:([\d.]+)$/.exec(address) ?? [];
  // One subscriber holds a whole /64 and can pick a new address for every request.
  return mappedIPv4 ?? `${groupsOf(address).slice(0, 4).join(':')}::/64`;
}

function groupsOf(address: string): string[] {
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  return [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
}
