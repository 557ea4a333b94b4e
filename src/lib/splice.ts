export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** Replaces ranges of `source`, and passes the rest through `between`. An edit inside another is dropped. */
export function splice(source: string, edits: Edit[], between = (text: string) => text): string {
  let [result, done] = ['', 0];
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start)) {
    if (start < done) continue;
    result += between(source.slice(done, start)) + text;
    done = end;
  }
  return result + between(source.slice(done));
}
