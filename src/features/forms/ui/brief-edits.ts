/** A message that holds an earlier brief, which the visitor may have changed since. */
export interface Draft {
  message: string;
  earlier: string;
}

const joined = (...parts: string[]): string =>
  parts
    .map((part) => part.trim())
    .filter(Boolean)
    .join('\n\n');

/** The message's lines, with null for each line that is unchanged from the earlier brief. */
function ownLines({ message, earlier }: Draft): (string | null)[] {
  const unmatched = earlier.split('\n').filter(Boolean);
  return message.split('\n').map((line) => {
    const at = unmatched.indexOf(line.trim());
    if (at < 0) return line;
    unmatched.splice(at, 1);
    return null;
  });
}

/** The message with `brief` in it, or undefined if that would undo the visitor's edits. */
export function withBrief(draft: Draft, brief: string): string | undefined {
  const { message, earlier } = draft;
  if (earlier && message.includes(earlier)) return message.replace(earlier, () => brief);
  if (!ownLines(draft).includes(null)) return joined(message, brief);
  return brief === earlier ? message : undefined;
}

/** Replaces the earlier brief with `brief`, followed by the visitor's added or edited lines. */
export function replaceBrief(draft: Draft, brief: string, heading: string): string {
  const lines = ownLines(draft);
  const start = Math.max(lines.indexOf(null), 0);
  const added = lines
    .slice(start)
    .filter((line) => line !== null && line !== heading)
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
  return joined(lines.slice(0, start).join('\n'), brief, added && `${heading}\n${added}`);
}
