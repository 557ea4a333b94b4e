export const mostCounted = 999_999;

/** In characters. It bounds the brief, which has to fit the contact form. */
export const longestRoughCount = 100;

const inWesternDigits = (typed: string): string =>
  typed
    .normalize('NFKC')
    .trim()
    // Both digit ranges start at a multiple of 16, so the remainder is the digit's value.
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16));

/** A whole number in Western, Arabic-Indic or Persian digits, with or without thousands marks. */
export function readCount(typed: string): number | undefined {
  const digits = inWesternDigits(typed);
  if (!/^(\d+|\d{1,3}([, \u060c\u066c]\d{3})+)$/.test(digits)) return undefined;
  const count = Number(digits.replace(/\D/g, ''));
  return count >= 1 && count <= mostCounted ? count : undefined;
}

/** Anything else, such as 50+, "ten" or "3 x /24". Only a person reads it, so it stays as typed. */
export const readRoughCount = (typed: string): string =>
  // Pasted text can carry invisible marks that would reorder the rest of the line.
  typed.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '').trim();

export const isTooLong = (typed = ''): boolean => readRoughCount(typed).length > longestRoughCount;
