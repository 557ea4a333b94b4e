import { css } from '@emotion/react';
import type { ReactElement } from 'react';
import { row } from '../theme/layout';
import { color, fluid, font, space } from '../theme/tokens';
import { useChrome } from '../ui/chrome';
import { Glyph } from '../ui/Icon';
import { isLongName, logoHeight, logoWidthOf } from './header-fit';

const brand = css(row(2.5), {
  minInlineSize: 0,
  minBlockSize: space(11),
  font: `${fluid(4.75, 6)}/1 ${font.heading}`,
  letterSpacing: 'var(--tight)',
  svg: { color: color.accent },
  // The font sits high on its line, so push it down.
  span: { paddingBlockStart: '.18em' },
});

export function Brand(): ReactElement {
  const { home, company, logo } = useChrome();
  const { outline, src, srcSet, hasName } = logo;
  const width = logoWidthOf(logo);
  return (
    <a href={home} css={[brand, isLongName(company) && { fontSize: fluid(4, 5.5) }]}>
      {outline ? (
        <Glyph path={outline} size={26} />
      ) : (
        <img
          {...{ src, srcSet, width }}
          height={logoHeight}
          sizes={srcSet && `${width}px`}
          alt={hasName ? company : ''}
          css={[
            { objectFit: 'contain' },
            hasName
              ? { minInlineSize: 0, inlineSize: 'auto', maxInlineSize: `min(100%,${width}px)` }
              : { flex: 'none' },
          ]}
        />
      )}
      {!hasName && <span>{company}</span>}
    </a>
  );
}
