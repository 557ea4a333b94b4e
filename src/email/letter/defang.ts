// Invisible characters are skipped, because a mail program may skip them too.
const dotInName = /(?<=[^\s.])[.。．｡](?=\p{Cf}*[\p{L}\p{M}]\p{Cf}*[\p{L}\p{M}\d-])/u;
const dotInNumericAddress = /\.(?<=\d\.\d{1,3}\.\d{1,3}\.)(?=\d)/u;
const slashes = /(?::|(?<![\p{L}\d]))[/\\]{2,}(?=[^\s/\\])/u;
const colonOfScheme = /(?<=\b(?:mailto|tel|sms|file|data|https?|sip|skype|callto)):(?=\S)/u;

const linking = new RegExp(
  [dotInName, dotInNumericAddress, slashes, colonOfScheme].map(({ source }) => source).join('|'),
  'giu',
);

/** A stranger's text with nothing in it that a mail program would link: https[://]a[.]example. */
export const defang = (text: string): string => text.replace(linking, '[$&]');
