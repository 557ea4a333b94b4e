import { tidyLink } from './links';

const site = 'https://acme.test';

test.each([
  ['/about/', '/about'],
  ['/about//?a=b/#c/', '/about?a=b/#c/'],
  ['https://acme.test/about/#team', '/about#team'],
  ['HTTP://WWW.Acme.test/about', '/about'],
  ['https://acme.test', '/'],
])('%s is %s', (typed, tidy) => {
  expect(tidyLink(typed, site)).toBe(tidy);
  expect(tidyLink(tidy, site)).toBe(tidy);
});

test.each([
  '/',
  '#top',
  '//acme.test/about/',
  'https://acme.test.other.test/about/',
  'https://acme.test:8443/about/',
  'https://acme.test//other.test/',
  'mailto:a@acme.test',
  'https://',
])('%s stays as typed', (typed) => {
  expect(tidyLink(typed, site)).toBe(typed);
});
