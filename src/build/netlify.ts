import type { HeaderRoutes, IAdapter, RoutesManifest } from 'gatsby';
import createAdapter from 'gatsby-adapter-netlify';
import type { HeaderRule } from '../server/hosting';

/** Gatsby knows which of its files have a hash in their name. Netlify revalidates the rest. */
function immutableFiles(routes: RoutesManifest): HeaderRoutes {
  return routes.flatMap((route) => {
    const headers = route.type === 'static' ? route.headers : [];
    const caching = headers.find(({ key }) => key === 'cache-control');
    return caching?.value.includes('immutable') ? [{ path: route.path, headers: [caching] }] : [];
  });
}

/** gatsby-adapter-netlify, with this site's headers and without its build cache. */
export function netlifyAdapter(rules: HeaderRule[]): IAdapter {
  const adapter = createAdapter();
  return {
    ...adapter,
    // It would bring back the stale results that `npm run build` has just cleared.
    cache: undefined,
    // Gatsby would repeat each rule for every file, beside defaults that contradict it, and leave
    // the 404 page with no policy.
    adapt: (context) =>
      adapter.adapt({
        ...context,
        headerRoutes: [
          ...rules.map(({ source, headers }) => ({ path: source, headers })),
          ...immutableFiles(context.routesManifest),
        ],
      }),
  };
}
