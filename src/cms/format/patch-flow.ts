import { isMap, isScalar, isSeq, parseDocument, type Range } from 'yaml';
import { looseName } from '../../content/wording';
import { isSame } from '../../engine/defaults/overrides';
import { writeYaml } from '../../engine/read/write';
import { isData } from '../../lib/records';

type Edit = [Range, string];

function inFlow(value: unknown): string {
  const usual = writeYaml(value).trimEnd();
  return /^[^"].*[,[\]{}]|\n/.test(usual) ? JSON.stringify(value) : usual;
}

/** One edit for each value that differs, and undefined for each that was added or removed. */
function editsOf(node: unknown, old: unknown, now: unknown): (Edit | undefined)[] {
  if (isSame(old, now)) return [];
  if (isSeq(node) && Array.isArray(old) && Array.isArray(now) && old.length === now.length) {
    return now.flatMap((item, at) => editsOf(node.items[at], old[at], item));
  }
  if (isMap(node) && isData(old) && isData(now)) {
    return Object.keys({ ...old, ...now }).flatMap((name) => {
      const pair = node.items.find(({ key }) => looseName(String(key)) === looseName(name));
      return editsOf(pair?.value, old[name], now[name]);
    });
  }
  const isPlain = now !== undefined && typeof now !== 'object';
  return [isScalar(node) && node.range && isPlain ? [node.range, inFlow(now)] : undefined];
}

/** Changes values within `{ a: 1 }` or `[a, b]` where they stand. Undefined if the shape changed. */
export function patchFlow(yaml: string, old: unknown, now: unknown): string | undefined {
  const edits = editsOf(parseDocument(yaml).contents, old, now);
  if (!edits.every((edit) => edit !== undefined)) return undefined;
  return edits
    .sort(([[a]], [[b]]) => b - a)
    .reduce((text, [[start, end], value]) => text.slice(0, start) + value + text.slice(end), yaml);
}
