import { isDeveloping } from './develop';

interface Context {
  nodeModel: { trackPageDependencies(result: [], on: { connectionType: string }): unknown };
}

interface Info {
  originalResolver(source: unknown, args: object, context: Context, info: Info): unknown;
}

/**
 * Under `npm run dev`, a query that runs while a saved file's node is being replaced fails before
 * Gatsby notes what it depends on, and its page stays blank. Noted first, it is run again.
 */
export function resolveEntry(source: unknown, args: object, context: Context, info: Info): unknown {
  if (isDeveloping()) context.nodeModel.trackPageDependencies([], { connectionType: 'Entry' });
  return info.originalResolver(source, args, context, info);
}
