// Node 20 copies the whole text for every segment, so a long one is read a piece at a time.
const pieceLength = 128;

/**
 * Splits text as a reader would: a flag, or a letter with its accents, is one character.
 * Splitting is slow, so it may stop once it has more than `enough`.
 */
export function charactersOf(text: string, enough: number): string[] {
  const codePoints = Array.from(text);
  if (!('Segmenter' in Intl)) return codePoints;

  const segmenter = new Intl.Segmenter();
  const characters: string[] = [];
  for (let start = 0; start < codePoints.length; start += pieceLength) {
    // The last character may continue in this piece, so split it again, unless it is overlong.
    const unfinished = (characters.at(-1)?.length ?? 0) < pieceLength ? characters.pop() : '';
    const piece = (unfinished ?? '') + codePoints.slice(start, start + pieceLength).join('');
    characters.push(...Array.from(segmenter.segment(piece), ({ segment }) => segment));
    if (characters.length > enough) break;
  }
  return characters;
}
