import fc from 'fast-check';

const awkward = [
  ...['<', '>', '&', '"', "'", '&amp;', '<script>', '</div>', '<!--', '$&', '{name}', '=?', '%'],
  ...['\n', '\r\n', '\r', '\t', ' ', '\0', '\x85', '\u2028', '\u202e', '\ud83d', '\udc00'],
  ...['ليلى', '王', '👩‍💻'],
];

/** Any Unicode, rich in what upsets HTML, headers and encoders. */
export const anyText: fc.Arbitrary<string> = fc.string({
  unit: fc.oneof(
    fc.constantFrom(...awkward),
    fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
    fc.string({ minLength: 1, maxLength: 1 }),
  ),
});
