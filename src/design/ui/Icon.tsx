import { css } from '@emotion/react';
import { useContext, type ReactElement } from 'react';
import { brief, color } from '../theme/tokens';
import { PageContext } from './chrome';

const pen = {
  viewBox: '0 0 24 24',
  fill: 'none',
  stroke: 'currentColor',
  strokeLinecap: 'round',
  strokeLinejoin: 'round',
  'aria-hidden': true,
} as const;

export function Icon({ name, size = 28 }: { name?: string; size?: number }): ReactElement | null {
  const icon = useContext(PageContext)?.icons.find((each) => each.name === name);
  if (!icon) return null;
  return (
    <svg
      {...pen}
      width={size}
      height={size}
      strokeWidth={1.25}
      css={{ color: color.accent }}
      dangerouslySetInnerHTML={{ __html: icon.markup }}
    />
  );
}

export const glyphs = {
  arrow: 'M4 12h16m-6-6 6 6-6 6',
  menu: 'M3 8h18M3 16h18',
  close: 'M5 5l14 14M19 5 5 19',
  search: 'M17 10.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0m-1.8 4.7L21 21',
  handset: 'M4 3h4l2 5-2.5 2a13 13 0 0 0 6.5 6.5L16 14l5 2v4l-1 1A17 17 0 0 1 3 4z',
  down: 'm6 9 6 6 6-6',
};

interface GlyphProps {
  path: string;
  size?: number;
  className?: string;
}

/** A built-in interface icon, as opposed to one that a writer picks. */
export function Glyph({ path, size = 18, className }: GlyphProps): ReactElement {
  return (
    <svg {...pen} width={size} height={size} strokeWidth={1.5} className={className}>
      <path d={path} />
    </svg>
  );
}

const arrow = css({
  color: color.accent,
  transform: 'scaleX(var(--flow,1)) translateX(var(--nudge,0))',
  transition: `transform ${brief}`,
});

export function Arrow({ size }: { size?: number }): ReactElement {
  return <Glyph path={glyphs.arrow} size={size} css={arrow} />;
}
