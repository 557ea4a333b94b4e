import { css } from '@emotion/react';
import type { ComponentProps, ReactElement } from 'react';
import { space } from '../theme/tokens';
import { control } from './Field';
import { Glyph, glyphs } from './Icon';

// Contained, so that the browser need not measure every option to size it.
const select = css(control, {
  appearance: 'none',
  paddingInlineEnd: space(10),
  textOverflow: 'ellipsis',
  contain: 'inline-size',
});

const chevron = css({
  position: 'absolute',
  insetBlock: 0,
  insetInlineEnd: space(3.5),
  marginBlock: 'auto',
  pointerEvents: 'none',
});

export function Select(props: ComponentProps<'select'>): ReactElement {
  return (
    <div css={{ position: 'relative' }}>
      <select {...props} css={select} />
      <Glyph path={glyphs.down} css={chevron} />
    </div>
  );
}
