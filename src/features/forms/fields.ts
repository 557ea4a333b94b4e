export const fieldTypes = ['text', 'email', 'tel', 'textarea', 'choice', 'checkbox'] as const;
export type FieldType = (typeof fieldTypes)[number];

export interface Option {
  value: string;
  label: string;
}

/** One field of any form, with its rules and its words. */
export interface FormField {
  name: string;
  type: FieldType;
  label: string;
  hint?: string;
  /** The message for a value that is missing, too short or refused. */
  invalid?: string;
  autoComplete?: string;
  /** The minimum length in code points. Setting it makes the field required. */
  shortest?: number;
  /** The maximum length in graphemes. */
  longest?: number;
  options?: Option[];
  /** The first item of a choice's list, which chooses nothing. */
  unchosen?: Option;
}

/** What a ticked checkbox sends. */
export const ticked = 'yes';

/** The value of the service list's placeholder, as no option there may have an empty one. */
export const noService = 'none';

/** The contact form's service options. No other form has any. */
export const servicesOf = ({ fields }: { fields: FormField[] }): Option[] =>
  fields.find(({ unchosen }) => unchosen?.value === noService)?.options ?? [];

export const optionOf = (
  { options }: Pick<FormField, 'options'>,
  value?: string,
): Option | undefined => options?.find((option) => option.value === value);

/** Whether a phone number needs forcing left to right, as Arabic digits would swap its groups. */
export const isDialled = (type: FieldType, value: string): boolean =>
  type === 'tel' && /[\u0660-\u0669]/.test(value) && !/\p{Script=Arabic}(?<=\p{L})/u.test(value);
