import { css } from '@emotion/react';
import type { ReactElement } from 'react';
import { useField } from 'react-final-form';
import { columns } from '../../../design/theme/layout';
import { media, space } from '../../../design/theme/tokens';
import { control, Field } from '../../../design/ui/Field';
import { Select } from '../../../design/ui/Select';
import type { FormCopy } from '../copy';
import { fieldNames, fields, isDialled, type FieldName } from '../fields';
import { honeypotField, noService, type FieldErrors } from '../rules';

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

function EnquiryField({ name, copy, errors, readOnly }: Props & { name: FieldName }): ReactElement {
  const { input } = useField<string>(name, { subscription: { value: true } });
  const { control: type, autoComplete, shortest } = fields[name];
  const { label, hint, placeholder } = copy.fields[name];
  return (
    <Field
      id={`enquiry-${name}`}
      label={label}
      required={Boolean(shortest)}
      hint={hint}
      error={errors[name]}
      css={type === 'textarea' && { gridColumn: '1/-1' }}
    >
      {(tied) => {
        // An empty field keeps the page's direction. CSS detects it by the placeholder.
        const shared = { ...input, ...tied, placeholder: type === 'services' ? undefined : ' ' };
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
        if (type !== 'services') {
          const own = { type, autoComplete, ...inputs[type] };
          const order = isDialled(name, input.value) && asDialled;
          return <input {...shared} {...own} readOnly={readOnly} css={[control, order]} />;
        }
        return (
          <Select {...shared} value={input.value || noService}>
            <option value={noService}>{placeholder}</option>
            {copy.services.map(({ value, label }) => (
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
  const { input } = useField<string>(honeypotField, { subscription: { value: true } });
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
      {fieldNames.map((name) => (
        <EnquiryField key={name} name={name} {...props} />
      ))}
      <Honeypot label={props.copy.honeypot} />
    </div>
  );
}
