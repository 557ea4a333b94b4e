import { isDeveloping } from './develop';

interface Context {
  nodeModel: { trackPageDependencies(result: [], on: { connectionType: string }): unknown };
}

interface Info {
  originalResolver(source: unknown, args: object, context: Context, info: Info): unknown;
}

/**
 * Under `npm run dev`, a query can fail while a saved file's node is being replaced, and its page
 * stays blank. Recording the dependency first makes Gatsby run the query again.
 */
export function resolveEntry(source: unknown, args: object, context: Context, info: Info): unknown {
  if (isDeveloping()) context.nodeModel.trackPageDependencies([], { connectionType: 'Entry' });
  return info.originalResolver(source, args, context, info);
}
