/** The siblings that the build may leave beside a file, smallest first. */
export const suffixes = { br: '.br', gzip: '.gz' } as const;

export type Encoding = keyof typeof suffixes;

export const encodings = Object.keys(suffixes) as Encoding[];

export function accepts(acceptEncoding: string, encoding: Encoding): boolean {
  let byWildcard = false;
  for (const entry of acceptEncoding.toLowerCase().split(',')) {
    const [name = '', weight = 'q=1'] = entry.split(';');
    const wanted = Number(weight.trim().slice('q='.length)) > 0;
    if (name.trim() === encoding) return wanted;
    if (name.trim() === '*') byWildcard = wanted;
  }
  return byWildcard;
}
