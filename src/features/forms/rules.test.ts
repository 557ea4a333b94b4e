import fc from 'fast-check';
import { tidyEnquiry, validateEnquiry, type Enquiry } from './rules';
import { anyText } from './testing/any-text';
import { enquiry, form } from './testing/fixtures';

const errorsWith = (changes: Partial<Enquiry>) => validateEnquiry({ ...enquiry, ...changes }, form);

test('an empty form gets a message for each required field', () => {
  expect(validateEnquiry({}, form)).toEqual({
    firstName: 'Short first name',
    lastName: 'Short last name',
    email: 'Bad address',
    company: 'No company',
    message: 'Short message',
  });
});

test.each([
  ['firstName', 2],
  ['lastName', 2],
  ['company', 2],
  ['message', 10],
] as const)('the minimum of %s counts code points, and no spaces around them', (name, shortest) => {
  for (const point of ['a', '王', '😀']) {
    expect(errorsWith({ [name]: point.repeat(shortest) })).toEqual({});
    expect(errorsWith({ [name]: ` ${point.repeat(shortest - 1)}\n` })).toEqual({
      [name]: form.fields.find((field) => field.name === name).invalid,
    });
  }
});

test('a name that reads as one character is long enough', () => {
  expect(errorsWith({ firstName: 'श्री' })).toEqual({});
});

describe.each(['a', '王', 'بِّ', 'e\u0301', '🇬🇧', '👨‍👩‍👧'])(
  '%s counts as one character',
  (character) => {
    test.each([
      ['firstName', 200, 'At most 200'],
      ['lastName', 200, 'At most 200'],
      ['company', 200, 'At most 200'],
      ['phone', 50, 'At most 50'],
      ['message', 10_000, 'At most 10,000'],
    ] as const)('towards the maximum of %s', (name, longest, message) => {
      expect(errorsWith({ [name]: character.repeat(longest) })).toEqual({});
      expect(errorsWith({ [name]: character.repeat(longest + 1) })).toEqual({ [name]: message });
    });
  },
);

test('a letter under thousands of accents does not pass for one character', () => {
  expect(errorsWith({ phone: 'e'.padEnd(20_000, '\u0301') })).toEqual({ phone: 'At most 50' });
});

test('a service must be one of the options', () => {
  expect(errorsWith({ service: 'catering' })).toEqual({ service: 'Unknown service' });
});

test('tidying keeps the lines of a message and nothing that an email cannot carry', () => {
  const typed = {
    firstName: ' A\r\nda\0 ',
    email: 'a@Bücher.example',
    message: 'a\r\n\r\n\tb\ud83d',
  };
  expect(tidyEnquiry(typed, form)).toEqual({
    firstName: 'A da',
    lastName: '',
    email: 'a@xn--bcher-kva.example',
    phone: '',
    company: '',
    service: '',
    message: 'a\n\n\tb\ufffd',
  });
});

test('tidying twice changes nothing more, so a form that was sent back is the same enquiry', () => {
  fc.assert(
    fc.property(fc.record({ company: anyText, email: anyText, message: anyText }), (values) => {
      expect(tidyEnquiry(tidyEnquiry(values, form), form)).toEqual(tidyEnquiry(values, form));
    }),
    { seed: 1, numRuns: 500 },
  );
});
