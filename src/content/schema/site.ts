import type { z } from 'zod';
import {
  action,
  choice,
  count,
  day,
  file,
  flag,
  font,
  group,
  image,
  line,
  link,
  list,
  literal,
  text,
} from './fields';
import { defineKind } from './kind';

const figure = group('Figure', {
  name: literal('Name', 'Copy refers to the figure as ${name}. Letters and digits only.'),
  value: line('Value', 'Such as 500+ or 2 hours.'),
  claim: text('Claim', 'What the site asserts with this figure.'),
  evidence: text('Evidence', 'Where the proof is kept. Never published.').optional(),
  reviewBy: day('Review by', 'When the evidence must be checked again.').optional(),
});

export const contentFormat = 3;

const language = group('Language', {
  code: literal('Code', 'Two letters, such as ar. They name its folder and start its addresses.'),
  name: literal('Name', 'As its own readers write it.'),
  locale: literal('Locale', 'For dates and numbers, such as ar-SA.'),
  direction: choice('Direction', 'a direction', ['ltr', 'rtl']),
  offered: flag('Offered', 'Off, none of its pages is built.', { isUsuallyOn: true }).optional(),
});

const colors = group(
  'Colours',
  {
    dark: literal(
      'Dark',
      'Behind the header and each opening, and for text on the light colour.',
    ).optional(),
    light: literal('Light', 'Behind most text.').optional(),
    accentOnDark: literal(
      'Accent on the dark colour',
      'For links, buttons and drawings.',
    ).optional(),
    accentOnLight: literal('Accent on the light colour').optional(),
  },
  'Each is written like #0A5F52. The shades between them are made for you.',
);

const faces = {
  heading: font('Headings').optional(),
  text: font('Text').optional(),
  bold: font('Bold text', 'Not needed if the text font is variable.').optional(),
};

const fonts = group(
  'Fonts',
  {
    ...faces,
    code: font('Code and small labels').optional(),
    languages: list(
      'Fonts for other languages',
      group('Language', { code: literal('Code', 'As under Languages, such as ar.'), ...faces }),
    ).optional(),
  },
  'TTF, OTF, WOFF or WOFF2 files, licensed for the web. Any that you leave empty stays as it is.',
);

const office = group('Office', {
  city: line('City'),
  address: text('Address', 'One line of the address on each line.'),
  country: literal('Country', 'Two letters, such as GB or SA. For search engines.').optional(),
  phone: literal('Phone', 'With its country code.').optional(),
  email: literal('Email address').optional(),
  map: link('Link to a map').optional(),
});

const banner = group('Banner on every page', {
  text: line('Text'),
  action: action.optional(),
  until: day('Last day', 'Without one, it stays until you remove it.').optional(),
});

const securityTxt = group('security.txt', {
  encryption: file('PGP key', 'Your public key, such as /files/security.asc.').optional(),
  policy: link('Disclosure policy').optional(),
  acknowledgments: link('Thanks to researchers').optional(),
  hiring: link('Security jobs').optional(),
  languages: literal('Languages for reports', 'Such as en, ar.').optional(),
});

const verification = group(
  'Search engines’ verification codes',
  { google: literal('Google').optional(), bing: literal('Bing').optional() },
  'Only the code: what stands after content= in the tag that you are given.',
);

const visitorCounter = group(
  'Visitor counter',
  {
    script: literal(
      'Address of its script',
      'For Plausible, https://plausible.io/js/script.js, or the same on your own server.',
    ),
    site: literal('The site’s name there', 'Leave it empty to use the domain.').optional(),
  },
  'Plausible is built in. Any other counter must set no cookie, and cannot be used with the hosted editor.',
);

/** Every text field at the top level, and every figure, is a shared value: `${company}`. */
export const site = group('Company', {
  company: line('Company name'),
  domain: literal('Domain', 'The other addresses are built from it.'),
  url: literal('Site address', 'With https://. SITE_URL overrides it at build time.'),
  email: literal('General email address'),
  inbox: literal('Inbox for enquiries'),
  formSender: literal('Sender of the notification', 'Its domain must be verified for sending.'),
  companySender: literal('Sender of the confirmation'),
  privacyEmail: literal("Data protection officer's address"),
  legalEmail: literal('Legal address'),
  securityEmail: literal('Address for vulnerability reports'),
  hotline: literal('Incident hotline', 'With its country code.'),
  headquarters: line('Headquarters'),
  registeredName: literal('Registered name').optional(),
  companyNumber: literal('Company number').optional(),
  registeredIn: line('Place of registration', 'Such as England and Wales.').optional(),
  registeredOffice: line('Registered office').optional(),
  vatNumber: literal('VAT number', 'If the company has one.').optional(),
  registrations: list(
    'Further lines of registration',
    line('Line'),
    'For the footer, such as a Saudi commercial registration with its number.',
  ).optional(),
  logo: image(
    'Logo',
    'It stands on the dark colour. An SVG, or a PNG with no background.',
  ).optional(),
  logoHasName: flag(
    'The logo spells out the name',
    'Then the name is not set beside it.',
  ).optional(),
  icon: image('Icon', 'For the browser’s tab, if the logo is not square.').optional(),
  colors: colors.optional(),
  fonts: fonts.optional(),
  offices: list('Offices', office).optional(),
  banner: banner.optional(),
  securityTxt: securityTxt.optional(),
  verification: verification.optional(),
  visitorCounter: visitorCounter.optional(),
  rememberSource: flag(
    'Remember where visitors came from',
    'Stores it in their browser’s tab, to send with an enquiry. In the UK and the EU that needs their consent.',
  ).optional(),
  timeZone: literal(
    'Time zone',
    'For dates that name none. Europe/London if it is empty.',
  ).optional(),
  copyrightYear: literal('Copyright year'),
  newsletter: flag('Newsletter', 'Off, the box in the footer points to the feed.', {
    isUsuallyOn: true,
  }).optional(),
  languages: list('Languages besides English', language).optional(),
  social: list(
    'Social links',
    group('Profile', { label: line('Network'), link: link('Address') }),
  ).optional(),
  figures: list('Headline figures', figure),
  format: count('Content format', contentFormat, contentFormat, 'An upgrade sets this.'),
});

export const siteKind = defineKind({
  name: 'site',
  schema: site,
  location: { previewedOn: '/' },
  untranslated: ['social'],
  lastDay: ({ banner }: { banner?: { until?: string } }) => banner?.until,
});

export type SiteRecord = z.infer<typeof site>;
