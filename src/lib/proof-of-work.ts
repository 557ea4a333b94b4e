// A moment's work that a browser does unasked and that robots rarely bother with. It refuses
// nobody: it only decides who goes first. The browser and the server both run this.

export const proofField = 'proof';

export const randomToken = (): string =>
  [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join('');

/** True of one text in 256. Web Crypto does the work off the main thread. */
export async function isProof(text: string): Promise<boolean> {
  const salt = new TextEncoder().encode(text);
  const key = await crypto.subtle.importKey('raw', salt, 'PBKDF2', false, ['deriveBits']);
  const work = { name: 'PBKDF2', hash: 'SHA-256', salt, iterations: 2000 };
  return new Uint8Array(await crypto.subtle.deriveBits(work, key, 8))[0] === 0;
}

export async function findProof(): Promise<string> {
  for (;;) {
    const text = randomToken();
    if (await isProof(text)) return text;
  }
}

let coming: Promise<string> | undefined;

/** Starts the work, unless it has started. A page on plain http:// has no Web Crypto, and no proof. */
export const prepareProof = (): Promise<string> => (coming ??= findProof().catch(() => ''));

/** A proof serves one post. The visitor is never kept waiting long for it. */
export async function takeProof(): Promise<string> {
  const timeout = new Promise<string>((resolve) => setTimeout(resolve, 1000, ''));
  const proof = await Promise.race([prepareProof(), timeout]);
  if (proof) coming = undefined;
  return proof;
}
