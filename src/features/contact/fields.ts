export interface FormField {
  /** A type of input, a box of several lines, or the list of services. */
  control: 'text' | 'email' | 'tel' | 'textarea' | 'services';
  autoComplete?: string;
  /** The minimum length in code points. Setting it makes the field required. */
  shortest?: number;
  /** The maximum length in graphemes. */
  longest: number;
}

const declared = {
  firstName: { control: 'text', autoComplete: 'given-name', shortest: 2, longest: 200 },
  lastName: { control: 'text', autoComplete: 'family-name', shortest: 2, longest: 200 },
  email: { control: 'email', autoComplete: 'email', shortest: 1, longest: 254 },
  phone: { control: 'tel', autoComplete: 'tel', longest: 50 },
  company: { control: 'text', autoComplete: 'organization', shortest: 2, longest: 200 },
  service: { control: 'services', longest: Infinity },
  message: { control: 'textarea', shortest: 10, longest: 10_000 },
} satisfies Record<string, FormField>;

export type FieldName = keyof typeof declared;

/**
 * The form's fields, in order. To add one, add a line above and its text to content/form.md. The
 * control, the rules, the editor's fields and the notification's row follow from those.
 */
export const fields: Record<FieldName, FormField> = declared;

export const fieldNames = Object.keys(fields) as FieldName[];

export const byField = <Value>(valueOf: (name: FieldName) => Value): Record<FieldName, Value> =>
  Object.fromEntries(fieldNames.map((name) => [name, valueOf(name)])) as Record<FieldName, Value>;

/** Whether a phone number needs forcing left to right, as Arabic digits would swap its groups. */
export const isDialled = (name: FieldName, value: string): boolean =>
  fields[name].control === 'tel' &&
  /[\u0660-\u0669]/.test(value) &&
  !/\p{Script=Arabic}(?<=\p{L})/u.test(value);
