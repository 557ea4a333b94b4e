import { mailtoLink } from './mailto';
import { enquiry, form } from './testing/fixtures';

const bodyOf = (link: string) => new URL(link).searchParams.get('body');

test('carries what was filled in, under its labels', () => {
  const { service } = enquiry;
  const { link, isCut } = mailtoLink(
    { firstName: 'Ada', service, message: 'a+b\n&cc=x\ud83d' },
    form,
  );
  expect(isCut).toBe(false);
  expect(link).toMatch(/^mailto:hello@acme\.example\?subject=Enquiry%20%26%20more&body=[^&]+$/);
  expect(bodyOf(link)).toBe(
    'First name: Ada\r\nService: Digital Forensics & IR\r\n\r\na+b\r\n&cc=x\ufffd',
  );
});

test('cuts a long message between characters, and marks the cut', () => {
  const { link, isCut } = mailtoLink({ message: '👩‍💻'.repeat(500) }, form);
  expect(isCut).toBe(true);
  expect(link.length).toBeLessThanOrEqual(1800);
  expect(bodyOf(link)).toMatch(/^(👩‍💻){50,}…$/u);
});
