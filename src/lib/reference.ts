// No I, L, O or U, so that a reference survives being read over the phone.
const alphabet = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** A short form of a hash in hexadecimal, such as 7K2M-Q9XD. */
export function shortReference(hash: string): string {
  const bytes = hash.match(/../g) ?? [];
  const symbols = bytes.map((byte) => alphabet[parseInt(byte, 16) % alphabet.length]).join('');
  return `${symbols.slice(0, 4)}-${symbols.slice(4, 8)}`;
}
