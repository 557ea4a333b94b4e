/** Detects a corrupted character, which could otherwise change a time unnoticed. */
export const checksum = (text: string): string =>
  [...text]
    .reduce((sum, character) => (sum * 131 + character.charCodeAt(0)) % 999_999_937, 0)
    .toString(36);
