import { css } from '@emotion/react';
import type { ReactElement } from 'react';
import { useChrome } from '../ui/chrome';
import { notPrinted, row } from '../theme/layout';
import { color, fluid, font, media, space } from '../theme/tokens';
import { Glyph, glyphs } from '../ui/Icon';
import { isLongName } from './header-fit';

const urgent = css(row(2), {
  minBlockSize: space(11),
  font: `${fluid(3, 3.25)} ${font.label}`,
  color: color.alarm,
  whiteSpace: 'nowrap',
  ':hover': { textDecoration: 'underline' },
});

const advice = css(urgent, notPrinted, { display: 'none', [media.tablet]: { display: 'flex' } });

// A phone has room only for the link that dials. From tablet width up, it drops its label.
const call = css(urgent, {
  flex: 'none',
  bdi: { display: 'none' },
  '@media (max-width:22em)': { gap: space(1), fontSize: '.6875rem' },
  [media.tablet]: {
    padding: space(0, 3.5),
    marginInline: space(-3.5),
    span: { display: 'none' },
  },
});

const handsetAlone = css({
  '@media (max-width:27em)': {
    padding: space(0, 3.5),
    marginInline: space(-2),
    span: { display: 'none' },
  },
});

export function HeaderHotline({ numberFrom }: { numberFrom: number }): ReactElement {
  const { header, hotline, company, logo } = useChrome();
  const withNumber = `@media (min-width:40em) and (max-width:63.99em),(min-width:${numberFrom}em),print`;
  const isCrowded = isLongName(company) || logo.aspect > 1.2;
  return (
    <>
      <a href={header.emergency.link} css={advice}>
        {header.hotline}
      </a>
      <a
        href={hotline.link}
        aria-label={`${header.hotline} ${hotline.label}`}
        css={[call, { [withNumber]: { bdi: { display: 'inline' } } }, isCrowded && handsetAlone]}
      >
        <Glyph path={glyphs.handset} size={16} />
        <span>{header.hotline}</span> <bdi dir="ltr">{hotline.label}</bdi>
      </a>
    </>
  );
}
