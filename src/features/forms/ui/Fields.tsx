import { css } from '@emotion/react';
import type { ReactElement } from 'react';
import { useField, useForm, type FieldInputProps } from 'react-final-form';
import { columns } from '../../../design/theme/layout';
import { media, space } from '../../../design/theme/tokens';
import { control, Field } from '../../../design/ui/Field';
import { Select } from '../../../design/ui/Select';
import type { FormCopy } from '../copy';
import { isDialled, ticked, type FormField } from '../fields';
import { honeypotField, type FieldErrors, type FormValues } from '../rules';

const inputs = {
  text: { dir: 'auto' },
  email: { spellCheck: false, dir: 'ltr' },
  tel: { dir: 'ltr' },
};

const asDialled = css({ unicodeBidi: 'bidi-override' });

interface Props {
  copy: FormCopy;
  errors: FieldErrors;
  /** Set while sending, because anything typed then would be lost when the form resets. */
  readOnly: boolean;
}

const takesARow = ({ type }: FormField): boolean => type === 'textarea' || type === 'checkbox';

/** Short fields stand in pairs, and one that has no partner takes the row. */
function isWide(field: FormField, fields: FormField[]): boolean {
  const at = fields.indexOf(field);
  const shortBefore = fields.slice(0, at).reduce((run, each) => (takesARow(each) ? 0 : run + 1), 0);
  const next = fields[at + 1];
  return takesARow(field) || (shortBefore % 2 === 0 && (!next || takesARow(next)));
}

/** A field learns of adopted text one render late, so its value comes from the form itself. */
function useInput(name: string): FieldInputProps<string> {
  const { input } = useField<string>(name, { subscription: { value: true } });
  return { ...input, value: useForm<FormValues>().getState().values[name] ?? '' };
}

function EnquiryField({
  field,
  copy,
  errors,
  readOnly,
}: Props & { field: FormField }): ReactElement {
  const { name, type, label, hint, autoComplete, shortest, options = [], unchosen } = field;
  const input = useInput(name);
  const words = {
    id: `${copy.id}-${name}`,
    label,
    hint,
    error: errors[name],
    required: Boolean(shortest),
  };
  const place = isWide(field, copy.fields) && { gridColumn: '1/-1' };
  if (type === 'checkbox') {
    return (
      <Field {...words} isTick css={place}>
        {(tied) => (
          <input
            {...tied}
            {...{ type, name, value: ticked, checked: input.value === ticked }}
            onChange={({ target }) => readOnly || input.onChange(target.checked ? ticked : '')}
          />
        )}
      </Field>
    );
  }
  return (
    <Field {...words} css={place}>
      {(tied) => {
        // An empty field keeps the page's direction. CSS detects it by the placeholder.
        const shared = { ...input, ...tied, placeholder: type === 'choice' ? undefined : ' ' };
        if (type === 'textarea') {
          return (
            <textarea
              {...shared}
              readOnly={readOnly}
              rows={5}
              dir="auto"
              css={[control, { resize: 'vertical', scrollMarginBlockEnd: space(6) }]}
            />
          );
        }
        if (type !== 'choice') {
          const own = { type, autoComplete, ...inputs[type] };
          const order = isDialled(type, input.value) && asDialled;
          return <input {...shared} {...own} readOnly={readOnly} css={[control, order]} />;
        }
        return (
          <Select {...shared} value={input.value || unchosen?.value}>
            <option value={unchosen?.value}>{unchosen?.label}</option>
            {options.map(({ value, label }) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </Select>
        );
      }}
    </Field>
  );
}

// `hidden` keeps it from screen readers, the keyboard and autofill alike.
function Honeypot({ label }: { label: string }): ReactElement {
  const input = useInput(honeypotField);
  return (
    <label hidden>
      {label}
      <input {...input} type="text" tabIndex={-1} autoComplete="off" />
    </label>
  );
}

export function Fields(props: Props): ReactElement {
  return (
    <div css={columns(media.tablet, '1fr 1fr', space(6, 5))}>
      {props.copy.fields.map((field) => (
        <EnquiryField key={field.name} field={field} {...props} />
      ))}
      <Honeypot label={props.copy.honeypot} />
    </div>
  );
}
