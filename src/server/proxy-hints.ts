import { isCrossOrigin } from '../lib/http/origin';
import type { Handler } from '../lib/http/handler';
import { isProxied } from '../lib/http/proxy';

const hints = {
  host:
    'A form post was refused because its Origin is not its Host. Behind a proxy, pass Host on, ' +
    'or set X-Forwarded-Host and TRUST_PROXY.',
  trust:
    'A form post came through a proxy while TRUST_PROXY is 0, so there is no limit for each ' +
    'visitor. Set TRUST_PROXY to the number of proxies.',
  forwarded:
    'TRUST_PROXY is set, but a form post had no X-Forwarded-For, so there is no limit for each ' +
    'visitor. Have the proxy set that header.',
};

function hintFor(request: Request, address: string, trustProxy: number): string | undefined {
  if (isCrossOrigin(request, trustProxy)) return hints.host;
  if (trustProxy > 0) return request.headers.has('X-Forwarded-For') ? undefined : hints.forwarded;
  return isProxied(request, address) ? hints.trust : undefined;
}

/** Wraps handlers so that each sign of a wrongly set proxy is logged, once. */
export function withProxyHints(
  trustProxy: number,
  log: (line: string) => void,
): (handle: Handler) => Handler {
  const given = new Set<string>();
  return (handle) => (request, client) => {
    const hint = request.method === 'POST' && hintFor(request, client.address ?? '', trustProxy);
    if (hint && !given.has(hint)) {
      given.add(hint);
      log(hint);
    }
    return handle(request, client);
  };
}
