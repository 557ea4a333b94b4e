import { deliverableAddress } from '../../lib/email-address';
import { proofField } from '../../lib/proof-of-work';
import { charactersOf } from './characters';
import type { FormCopy } from './copy';
import { optionOf, ticked, type FieldType, type FormField } from './fields';

/** The name is one that browsers and password managers do not autofill. */
export const honeypotField = 'topic';

/** A form's answers, by the names of its fields and in their order. */
export type Enquiry = Record<string, string>;
export type FieldErrors = Partial<Enquiry>;

/**
 * What is sent beside the answers. `page` is the English address of the page that shows the form.
 * `campaign` is a query, such as utm_source=news. `tab` is a random token that lets a retry replace
 * the failed attempt.
 */
export const metadata = [
  honeypotField,
  'page',
  'sourcePage',
  'campaign',
  'landingPage',
  'referrer',
  'tab',
  proofField,
] as const;

/** The answers and the metadata, as they were typed. */
export type FormValues = Partial<Enquiry>;

export type Submission =
  Sent | Failed | { status: 'invalid'; fields: FieldErrors } | { status: 'closed' };

export interface Sent {
  status: 'sent';
  reference: string;
  /** The address of the form's file, if no confirmation has carried it. */
  download?: string;
}

export interface Failed {
  status: 'failed';
  retryAfterSeconds?: number;
  /** The reference, if the server has kept the enquiry. */
  kept?: string;
}

function tidyText(text = ''): string {
  return (
    text
      // A form post breaks lines with CRLF and JSON with LF. Both must make the same enquiry.
      .replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, '\n')
      .replace(/(?![\t\n])\p{Cc}/gu, '')
      // Half an emoji cannot be encoded as UTF-8.
      .replace(/\p{Cs}/gu, '\ufffd')
      .trim()
  );
}

const tidyLine = (text?: string): string => tidyText(text).replace(/[\t\n]+/g, ' ');

interface TypeRules {
  tidy: (typed: string | undefined, field: FormField) => string;
  /** Called only for a non-empty value. */
  accepts?: (value: string, field: FormField) => boolean;
}

const typeRules: Record<FieldType, TypeRules> = {
  text: { tidy: tidyLine },
  tel: { tidy: tidyLine },
  textarea: { tidy: tidyText },
  email: {
    tidy: (typed) => deliverableAddress(tidyLine(typed)) ?? tidyLine(typed),
    accepts: (value) => deliverableAddress(value) !== undefined,
  },
  choice: {
    tidy: (typed, { unchosen }) => (typed === unchosen?.value ? '' : tidyLine(typed)),
    accepts: (value, field) => optionOf(field, value) !== undefined,
  },
  // Anything else is no tick, so that "no" can never be taken for consent.
  checkbox: { tidy: (typed) => (/^(yes|on|true)$/i.test(tidyLine(typed)) ? ticked : '') },
};

/** Whether the field can fail validation, and so needs an error message. */
export const canBeInvalid = ({ type, shortest }: Pick<FormField, 'type' | 'shortest'>): boolean =>
  Boolean(shortest ?? typeRules[type].accepts);

/** The answers as they are checked and sent: every field of the form, and no other. */
export const tidyEnquiry = (values: FormValues, { fields }: Pick<FormCopy, 'fields'>): Enquiry =>
  Object.fromEntries(
    fields.map((field) => [field.name, typeRules[field.type].tidy(values[field.name], field)]),
  );

/** A message for each field that breaks a rule. The browser and the server both call this. */
export function validateEnquiry(values: FormValues, copy: FormCopy): FieldErrors {
  const errors: FieldErrors = {};

  for (const field of copy.fields) {
    const { name, type, shortest = 0, longest = Infinity } = field;
    const { tidy, accepts } = typeRules[type];
    const value = tidy(values[name], field);
    const isRefused = value !== '' && accepts?.(value, field) === false;
    // In code points: a name such as श्री is whole, though it reads as one character.
    const isTooShort = [...value.slice(0, 2 * shortest)].length < shortest;
    if (value.length > longest && charactersOf(value, longest).length > longest) {
      errors[name] = copy.tooLong.replace('{limit}', longest.toLocaleString('en-GB'));
    } else if (isRefused || isTooShort) {
      errors[name] = field.invalid;
    }
  }
  return errors;
}
