/** Joiners, direction marks and isolates. They need no glyph, but shape and order their neighbours. */
const guides = /[\u061c\u200c-\u200f\u2066-\u2069]/u;

/** A text as a share image sets it: composed, with plain spaces, and with nothing else unseen. */
export const lettering = (text: string): string =>
  text
    .replace(/\p{DI}/gu, (mark) => (guides.test(mark) ? mark : ''))
    .replace(/[^\S\u00a0]+/g, ' ')
    .normalize();

/** The characters of a text that a font must have. */
export const lettersOf = (text: string): string[] =>
  [...new Set(lettering(text))].filter((letter) => !guides.test(letter));
