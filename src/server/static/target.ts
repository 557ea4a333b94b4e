export interface Target {
  /** Decoded. Only ever a key to look up, never a place on disk. */
  path: string;
  /** As it was sent, with its question mark, or empty. */
  query: string;
}

const malformed = /^(?!\/)|[\p{Cc}\\]|\/\.\.?(\/|$)/u;

/** Returns nothing for an address that no browser would send. */
export function parseTarget(url: string): Target | undefined {
  const mark = url.indexOf('?');
  const query = mark < 0 ? '' : url.slice(mark);
  let path = mark < 0 ? url : url.slice(0, mark);

  if (path.includes('%')) {
    // A proxy in front would see one segment where this server sees two.
    if (/%2f/i.test(path)) return undefined;
    try {
      path = decodeURIComponent(path);
    } catch {
      return undefined;
    }
  }
  return malformed.test(path) ? undefined : { path, query };
}
