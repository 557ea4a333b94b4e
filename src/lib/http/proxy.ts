import { BlockList, isIPv6 } from 'node:net';
import { isLoopback } from '../loopback';

const nearby = new BlockList();
nearby.addSubnet('10.0.0.0', 8);
nearby.addSubnet('127.0.0.0', 8);
nearby.addSubnet('172.16.0.0', 12);
nearby.addSubnet('192.168.0.0', 16);
nearby.addSubnet('fc00::', 7, 'ipv6');
nearby.addAddress('::1', 'ipv6');

const forwardingHeaders = ['X-Forwarded-For', 'X-Forwarded-Host', 'X-Real-IP', 'Forwarded'];

/** Whether the request came through a proxy. Headers count only from a private address. */
export function isProxied({ headers }: Request, address = ''): boolean {
  if (!nearby.check(address, isIPv6(address) ? 'ipv6' : 'ipv4')) return false;
  if (forwardingHeaders.some((name) => headers.has(name))) return true;

  // Some proxies add nothing, but the visitor still asked for a name that is not this machine's.
  const host = headers.get('Host');
  const names = [host && `http://${host}`, headers.get('Origin')].map((url) =>
    URL.parse(url ?? ''),
  );
  return isLoopback(address) && names.some((url) => url && !isLoopback(url.hostname));
}
