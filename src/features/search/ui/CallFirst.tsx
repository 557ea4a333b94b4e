import { css } from '@emotion/react';
import type { ReactElement } from 'react';
import { row, stack } from '../../../design/theme/layout';
import { color, fluid, font, media, radius } from '../../../design/theme/tokens';
import { useChrome } from '../../../design/ui/chrome';
import { Glyph, glyphs } from '../../../design/ui/Icon';
import { signals } from '../../../lib/palette';

const call = css(stack(2), {
  padding: fluid(4, 7),
  background: signals.critical,
  color: signals.white,
  // The border outlines the link in forced-colours mode and in print.
  border: `2px solid ${signals.critical}`,
  borderRadius: radius,
  fontWeight: 600,
  svg: { flexShrink: 0 },
  bdi: { alignSelf: 'start', font: `400 ${fluid(8, 13)}/1.1 ${font.heading}` },
  ':hover': { borderColor: color.text },
  [media.print]: { background: 'none', color: color.alarm },
});

/** The hotline, for a query that sounds like an emergency. */
export function CallFirst(): ReactElement {
  const { header, footer, hotline } = useChrome();
  return (
    <a href={hotline.link} css={call}>
      <span css={row(2.5)}>
        <Glyph path={glyphs.handset} />
        <span>
          {header.hotline} {footer.hotline}
        </span>
      </span>{' '}
      <bdi dir="ltr">{hotline.label}</bdi>
    </a>
  );
}
