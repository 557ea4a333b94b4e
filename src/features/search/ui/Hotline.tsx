import { css } from '@emotion/react';
import type { ReactElement } from 'react';
import { row, stack } from '../../../design/theme/layout';
import { small } from '../../../design/theme/text';
import { color, fluid, font, space } from '../../../design/theme/tokens';
import { useChrome } from '../../../design/ui/chrome';
import { Glyph, glyphs } from '../../../design/ui/Icon';

const offer = css(stack(1), small, {
  alignItems: 'start',
  borderInlineStart: `2px solid ${color.alarm}`,
  paddingInlineStart: space(4),
  'a:hover': { textDecoration: 'underline' },
});

const call = css(row(2.5), {
  minBlockSize: space(11),
  color: color.alarm,
  bdi: { font: `400 ${fluid(7, 8)}/1.1 ${font.heading}` },
});

/** Beside every answer, because no list of phrases could tell who is under attack. */
export function Hotline(): ReactElement {
  const { header, footer, hotline } = useChrome();
  return (
    <div css={offer}>
      <p>
        <strong>{header.hotline}</strong> {footer.hotline}
      </p>
      <a href={hotline.link} css={call}>
        <Glyph path={glyphs.handset} />
        <bdi dir="ltr">{hotline.label}</bdi>
      </a>
      <a href={header.emergency.link} css={{ textDecoration: 'underline' }}>
        {header.emergency.label}
      </a>
    </div>
  );
}
