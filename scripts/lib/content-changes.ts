import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { identify } from '../../src/engine/read/identify';

export interface ChangeList {
  /** The token to send with the next request. */
  token: string;
  /** True when the token was from another run, so that `changed` is every file. */
  whole: boolean;
  /** For a page, `content` holds its bytes in Base64. */
  changed: { file: string; content?: string }[];
  removed: string[];
}

interface Seen {
  /** Undefined once the file has gone. */
  stamp?: number;
  changedAt: number;
  seenAt: number;
}

/** Tells the editor which files have changed since it last asked. decap-server can only send them all. */
export function trackChanges(content: string): (token: string) => ChangeList {
  const run = randomUUID();
  const files = new Map<string, Seen>();
  let scans = 0;

  function scan(folder: string): void {
    for (const name of readdirSync(`${content}/${folder}`)) {
      const file = folder + name;
      const stats =
        !name.startsWith('.') && statSync(`${content}/${file}`, { throwIfNoEntry: false });
      if (!stats) continue;
      const [last, stamp] = [files.get(file), stats.ctimeMs + stats.size];
      if (stats.isDirectory()) scan(`${file}/`);
      else if (last?.stamp === stamp) last.seenAt = scans;
      else files.set(file, { stamp, changedAt: scans, seenAt: scans });
    }
  }

  return (token) => {
    scans++;
    scan('');
    const [from, count] = token.split(':');
    const since = from === run ? Number(count) : 0;
    const list: ChangeList = { token: `${run}:${scans}`, whole: !since, changed: [], removed: [] };
    files.forEach((seen, file) => {
      if (seen.stamp && seen.seenAt < scans)
        Object.assign(seen, { stamp: undefined, changedAt: scans });
      if (seen.changedAt <= since) return;
      if (!seen.stamp) list.removed.push(file);
      else if (identify(file).role !== 'entry') list.changed.push({ file });
      else list.changed.push({ file, content: readFileSync(`${content}/${file}`, 'base64') });
    });
    return list;
  };
}
