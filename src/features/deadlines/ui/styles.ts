import { css } from '@emotion/react';
import { small, textLink } from '../../../design/theme/text';
import { color, space } from '../../../design/theme/tokens';

export const bold = css(small, { fontWeight: 600 });

export const asLink = css(
  { padding: 0, border: 0, background: 'none', font: 'inherit', cursor: 'pointer' },
  textLink,
);

export const fieldset = css({ border: 0, padding: 0, minInlineSize: 0 });

/** A label around a tick box or a radio button. */
export const option = css({
  display: 'flex',
  gap: space(3),
  cursor: 'pointer',
  input: {
    flex: 'none',
    inlineSize: space(5),
    blockSize: space(5),
    marginBlockStart: 2,
    accentColor: color.accent,
  },
});
