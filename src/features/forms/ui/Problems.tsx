import { css } from '@emotion/react';
import type { ReactElement } from 'react';
import { stack } from '../../../design/theme/layout';
import { color, radius, space } from '../../../design/theme/tokens';
import { errorText } from '../../../design/ui/Field';
import { Text } from '../../../design/ui/Text';
import type { FormCopy } from '../copy';
import type { FieldErrors } from '../rules';

const box = css(stack(1), {
  padding: space(5),
  background: color.raised,
  border: `1px solid ${color.alarm}`,
  borderInlineStartWidth: 4,
  borderRadius: radius,
  a: { display: 'inline-block', paddingBlock: space(1), textDecoration: 'underline' },
});

/** Without scripts nothing moves the focus to a mistake, so they are listed above the form. */
export function Problems({ copy, errors }: { copy: FormCopy; errors: FieldErrors }): ReactElement {
  return (
    <div role="alert" css={box}>
      <Text as="strong">{copy.problems}</Text>
      <ul>
        {Object.entries(errors).map(([name, message]) => (
          <li key={name}>
            <a href={`#${copy.id}-${name}`} css={errorText}>
              {message}
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}
