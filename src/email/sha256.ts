// Direct mode runs in browsers, which hide crypto.subtle on a plain http:// origin.
// This follows FIPS 180-4. It only names things: no secret depends on it.

type State = [number, number, number, number, number, number, number, number];

const primes: number[] = [];
for (let candidate = 2; primes.length < 64; candidate += 1) {
  if (primes.every((prime) => candidate % prime !== 0)) primes.push(candidate);
}

const fractionBits = (root: number): number => ((root % 1) * 2 ** 32) | 0;
const initialState = primes.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime))) as State;
const roundConstants = primes.map((prime) => fractionBits(Math.cbrt(prime)));

const rotate = (word: number, bits: number): number => (word >>> bits) | (word << (32 - bits));

function pad(bytes: Uint8Array): DataView {
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  const view = new DataView(padded.buffer);
  view.setUint32(padded.length - 4, bytes.length * 8);
  return view;
}

function scheduleOf(message: DataView, offset: number): number[] {
  const words: number[] = [];
  const back = (steps: number): number => words[words.length - steps] ?? 0;
  while (words.length < 16) words.push(message.getInt32(offset + words.length * 4));
  while (words.length < 64) {
    const sigma0 = rotate(back(15), 7) ^ rotate(back(15), 18) ^ (back(15) >>> 3);
    const sigma1 = rotate(back(2), 17) ^ rotate(back(2), 19) ^ (back(2) >>> 10);
    words.push((back(16) + sigma0 + back(7) + sigma1) | 0);
  }
  return words;
}

function round([a, b, c, d, e, f, g, h]: State, word: number, index: number): State {
  const sum0 = rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22);
  const sum1 = rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25);
  const choice = (e & f) ^ (~e & g);
  const majority = (a & b) ^ (a & c) ^ (b & c);
  const mixed = h + sum1 + choice + (roundConstants[index] ?? 0) + word;
  return [(mixed + sum0 + majority) | 0, a, b, c, (d + mixed) | 0, e, f, g];
}

/** The SHA-256 of text in UTF-8, in hexadecimal. */
export function sha256(text: string): string {
  const message = pad(new TextEncoder().encode(text));
  let state = initialState;
  for (let offset = 0; offset < message.byteLength; offset += 64) {
    const mixed = scheduleOf(message, offset).reduce(round, state);
    state = state.map((word, index) => (word + (mixed[index] ?? 0)) | 0) as State;
  }
  return state.map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}
