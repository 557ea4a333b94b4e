/** Catches a character that was changed on the way, which could move a time without a sign. */
export const checksum = (text: string): string =>
  [...text]
    .reduce((sum, character) => (sum * 131 + character.charCodeAt(0)) % 999_999_937, 0)
    .toString(36);
