import { z } from 'zod';
import { isZone } from '../../content/calendar';
import type { FieldFault, FieldPath } from '../../content/problem';
import type { SiteRecord } from '../../content/schema/site';
import { fillValues, type SharedValues } from '../../content/values';
import { quote } from '../../content/wording';

interface Format {
  /** Matched against a field's path, without the numbers of list items. */
  fields: RegExp;
  fits: (value: string) => boolean;
  wanted: string;
}

const formats: Format[] = [
  {
    fields: /^url$/,
    fits: (value) => /^https?:\/\/[^\s/\\?#@]+\/?$/.test(value) && URL.canParse(value),
    wanted: 'a site address. Write https:// and the domain, with nothing after it',
  },
  {
    fields: /^(inbox|(offices\.)?email|\w+(Email|Sender))$/,
    fits: (value) => z.regexes.html5Email.test(value) && /@.+\./.test(value),
    wanted: 'an email address. Write one address, with no name or spaces',
  },
  {
    fields: /^(hotline|offices\.phone)$/,
    fits: (value) => /^\+\d{7,15}$/.test(value.replace('(0)', '').replace(/[\s().\p{Pd}]/gu, '')),
    wanted: 'a phone number. Write +, the country code and the number',
  },
  {
    fields: /^offices\.country$/,
    fits: (value) => /^(?!uk)[a-z]{2}$/i.test(value),
    wanted: 'a country code. Use two letters, such as GB or SA',
  },
  {
    fields: /^timeZone$/,
    fits: isZone,
    wanted: 'a time zone. Write one like Europe/London or Asia/Riyadh',
  },
  {
    fields: /^verification\./,
    fits: (value) => /^[\w+/=-]+$/.test(value),
    wanted:
      'a verification code. From the tag, copy only what is in the quotation marks after content=',
  },
  {
    fields: /^securityTxt\.languages$/,
    fits: (value) => /^[a-z]{2,3}(-\w+)*(, ?[a-z]{2,3}(-\w+)*)*$/i.test(value),
    wanted: 'a list of languages. Write their codes, as in en, ar',
  },
  {
    // Its origin goes into the Content Security Policy, so it must be a plain host.
    fields: /^visitorCounter\.script$/,
    fits: (value) => /^https:\/\/[a-z\d.-]+(:\d+)?\/\S+$/i.test(value) && URL.canParse(value),
    wanted: 'the address of a script. Write one like https://plausible.io/js/script.js',
  },
];

function textsIn(value: unknown, path: FieldPath = []): { path: FieldPath; text: string }[] {
  if (typeof value === 'string') return [{ path, text: value }];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    textsIn(inner, [...path, Array.isArray(value) ? Number(key) : key]),
  );
}

export function formatFaults(site: SiteRecord, values: SharedValues): FieldFault[] {
  return textsIn(site).flatMap(({ path, text }) => {
    const field = path.filter((step) => typeof step === 'string').join('.');
    const format = formats.find(({ fields }) => fields.test(field));
    const value = fillValues(text, values);
    // An unfilled `${name}` is reported by another check.
    if (!format || value.includes('${') || format.fits(value)) return [];
    return { path, message: `${quote(value)} is not ${format.wanted}.` };
  });
}
