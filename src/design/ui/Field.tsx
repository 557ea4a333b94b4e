import { css } from '@emotion/react';
import type { ReactElement, ReactNode } from 'react';
import { stack } from '../theme/layout';
import { quiet, small } from '../theme/text';
import { color, radius, space } from '../theme/tokens';

export const control = css({
  inlineSize: '100%',
  minBlockSize: space(13),
  padding: space(3, 3.5),
  background: color.raised,
  border: `1px solid ${color.control}`,
  borderRadius: radius,
  ':placeholder-shown': { direction: 'inherit', unicodeBidi: 'normal' },
  ':focus-visible': { outlineOffset: 0 },
  '&[aria-invalid=true]': { borderColor: color.alarm, boxShadow: `0 0 0 1px ${color.alarm}` },
});

const tick = css({
  display: 'grid',
  gridTemplateColumns: `${space(6)} 1fr`,
  gap: space(1.5, 3),
  '>*': { gridColumn: 2 },
  label: { fontWeight: 400, cursor: 'pointer' },
  input: { gridArea: '1/1', inlineSize: space(6), blockSize: space(6), accentColor: color.accent },
});

export const errorText = css(small, { color: color.alarm, fontWeight: 600 });

/** The attributes that connect a control to its label, hint and error. */
export interface ControlProps {
  id: string;
  required?: boolean;
  'aria-invalid': boolean;
  'aria-describedby'?: string;
}

interface Props {
  id: string;
  label: string;
  required?: boolean;
  hint?: string;
  error?: string;
  /** Puts the label after a checkbox. */
  isTick?: boolean;
  className?: string;
  children: (control: ControlProps) => ReactNode;
}

export function Field(props: Props): ReactElement {
  const { id, label, required, hint, error, className, children } = props;
  const describedBy = [error && `${id}-error`, hint && `${id}-hint`].filter(Boolean).join(' ');
  return (
    <div css={props.isTick ? tick : stack(1.5)} className={className}>
      <label htmlFor={id} css={[small, { fontWeight: 600 }]}>
        {label}
        {required && <span aria-hidden> *</span>}
      </label>
      {children({
        id,
        required,
        'aria-invalid': Boolean(error),
        'aria-describedby': describedBy || undefined,
      })}
      {error && (
        <p id={`${id}-error`} css={errorText}>
          {error}
        </p>
      )}
      {hint && (
        <p id={`${id}-hint`} css={[small, quiet]}>
          {hint}
        </p>
      )}
    </div>
  );
}
