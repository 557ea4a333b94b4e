import { css } from '@emotion/react';
import type { ReactElement } from 'react';
import { useChrome } from '../ui/chrome';
import { stack } from '../theme/layout';
import { label } from '../theme/text';
import { color, font } from '../theme/tokens';

const hotlineLink = css(stack(0.5), {
  alignItems: 'start',
  inlineSize: 'fit-content',
  bdi: { font: `1.25rem/1.4 ${font.label}`, color: color.alarm },
  ':hover bdi': { textDecoration: 'underline' },
});

export function Hotline(): ReactElement {
  const { footer, hotline } = useChrome();
  return (
    <a href={hotline.link} css={hotlineLink}>
      <span css={[label, { color: color.quiet }]}>{footer.hotline}</span>{' '}
      <bdi dir="ltr">{hotline.label}</bdi>
    </a>
  );
}
