import { deliverableAddress } from '../../lib/email-address';
import { proofField } from '../../lib/proof-of-work';
import { charactersOf } from './characters';
import type { FormCopy } from './copy';
import { byField, fieldNames, fields, type FieldName, type FormField } from './fields';

/** The name is one that browsers and password managers do not autofill. */
export const honeypotField = 'topic';

/** The value of the service list's placeholder, as no option may have an empty one. */
export const noService = 'none';

export type Enquiry = Record<FieldName, string>;
export type FieldErrors = Partial<Record<FieldName, string>>;

/**
 * Metadata sent with an enquiry. `campaign` is a query, such as utm_source=news. `tab` is a random
 * token that lets a retry replace the failed attempt.
 */
export const extraFields = [
  honeypotField,
  'sourcePage',
  'campaign',
  'landingPage',
  'referrer',
  'tab',
  proofField,
] as const;

export type FormValues = Partial<Enquiry & Record<(typeof extraFields)[number], string>>;

export type Submission =
  { status: 'sent'; reference: string } | { status: 'invalid'; fields: FieldErrors } | Failed;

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

interface ControlRules {
  tidy: (typed?: string) => string;
  /** Called only for a non-empty value. */
  accepts?: (value: string, copy: FormCopy) => boolean;
}

const controlRules: Record<FormField['control'], ControlRules> = {
  text: { tidy: tidyLine },
  tel: { tidy: tidyLine },
  textarea: { tidy: tidyText },
  email: {
    tidy: (typed) => deliverableAddress(tidyLine(typed)) ?? tidyLine(typed),
    accepts: (value) => deliverableAddress(value) !== undefined,
  },
  services: {
    tidy: (typed) => (typed === noService ? '' : tidyLine(typed)),
    accepts: (value, { services }) => services.some((option) => option.value === value),
  },
};

/** Whether the field can fail validation, and so needs an error message. */
export const canBeInvalid = ({ control, shortest }: FormField): boolean =>
  Boolean(shortest ?? controlRules[control].accepts);

/** The enquiry as it is checked and sent, with every field present. */
export const tidyEnquiry = (values: Partial<Enquiry>): Enquiry =>
  byField((name) => controlRules[fields[name].control].tidy(values[name]));

/** A message for each field that breaks a rule. The browser and the server both call this. */
export function validateEnquiry(values: Partial<Enquiry>, copy: FormCopy): FieldErrors {
  const enquiry = tidyEnquiry(values);
  const errors: FieldErrors = {};

  for (const name of fieldNames) {
    const value = enquiry[name];
    const { control, shortest = 0, longest } = fields[name];
    const isRefused = value !== '' && controlRules[control].accepts?.(value, copy) === false;
    // In code points: a name such as श्री is whole, though it reads as one character.
    const isTooShort = [...value.slice(0, 2 * shortest)].length < shortest;
    if (value.length > longest && charactersOf(value, longest).length > longest) {
      errors[name] = copy.tooLong.replace('{limit}', longest.toLocaleString('en-GB'));
    } else if (isRefused || isTooShort) {
      errors[name] = copy.fields[name].invalid;
    }
  }
  return errors;
}
