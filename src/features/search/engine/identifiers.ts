// An address, a version, a CVE number or a hash means something only when it is whole.

const dot = String.raw`(?:\.|[\[\(\{](?:\.|dot)[\]\)\}])`;
const colon = String.raw`(?::|\[:\])`;

/** A pattern for the `iu` flags. Addresses may be defanged, as in 198.51.100[.]23. */
export const identifier = [
  String.raw`cve\p{Pd}\d{4}\p{Pd}\d+`,
  String.raw`[\da-f]{16,}`,
  String.raw`(?<![a-z\d])[\da-f]{1,4}(?:${colon}{1,2}[\da-f]{1,4}){2,7}(?![a-z\d]|\.\d)`,
  String.raw`(?<![a-z\d])[\da-f]{1,4}::[\da-f]{1,4}(?![a-z\d])`,
  String.raw`(?:(?<![a-z])v)?\p{Nd}+(?:${dot}\p{Nd}+)+(?:[a-z]\d*(?![a-z]))?`,
].join('|');

const whole = new RegExp(`^(?:${identifier})$`, 'iu');
export const isIdentifier = (word: string): boolean => whole.test(word);

/** One spelling for all the ways to write it. It takes lower case. */
export const refanged = (word: string): string =>
  word
    .replace(/^v|[[\](){}]/g, '')
    .replace(/dot/g, '.')
    .replace(/\p{Pd}/gu, '-');
