import { css } from '@emotion/react';
import type { ReactElement } from 'react';
import { fill } from '../../lib/fill';
import { screenReadersOnly, small } from '../theme/text';
import { brief, color, headerHeight, rule, space } from '../theme/tokens';
import { useChrome } from '../ui/chrome';
import { Glyph, glyphs } from '../ui/Icon';
import { NavLinks, type SubmenuProps } from './NavLinks';

// A link with a menu stays a link. The browser itself works the button beside it, with no script.

function Chevron({ label, size }: { label: string; size: number }): ReactElement {
  const { header } = useChrome();
  return (
    <>
      <span css={screenReadersOnly}>{fill(header.submenu, { name: label })}</span>
      <Glyph path={glyphs.down} size={size} css={{ transition: `rotate ${brief}` }} />
    </>
  );
}

const choices = css({
  a: { display: 'block', paddingBlock: space(2.5) },
  'a:hover': { color: color.accent },
  'a[aria-current]': { color: color.accent },
  'a[aria-current=page]': { textDecoration: 'underline' },
  ul: css(small, {
    marginBlockEnd: space(2),
    paddingInlineStart: space(4),
    borderInlineStart: `1px solid ${color.control}`,
    color: color.quiet,
  }),
});

// The negative margins keep the header's line as it is, and leave a target of 32 by 44 px.
const opener = css({
  position: 'relative',
  verticalAlign: 'middle',
  padding: space(3.5, 2),
  marginBlock: space(-3.5),
  marginInlineEnd: space(-2),
  outlineOffset: -4,
  ':hover': { color: color.accent },
  ':has(+:popover-open) svg': { rotate: '180deg' },
  '@supports not selector(:popover-open)': { '&,+div': { display: 'none' } },
});

const panel = css({
  inset: `${headerHeight} 0 auto`,
  marginInline: 'auto',
  inlineSize: '20rem',
  maxBlockSize: `calc(100% - ${headerHeight} - 1rem)`,
  padding: space(3, 6),
  border: rule,
  background: color.raised,
  color: color.text,
  whiteSpace: 'normal',
  overscrollBehavior: 'contain',
});

/** For the desktop header. As a popover it closes on Escape or a press elsewhere. */
export function Dropdown({ label, index, links, route }: SubmenuProps): ReactElement {
  const id = `Submenu-${index}`;
  // A browser without anchors centres it under the header.
  const underItsLink = css({
    '@supports (anchor-name:--a)': {
      insetInline: `calc(anchor(--${id} self-start) - ${space(6)}) auto`,
    },
  });
  return (
    <>
      <button
        {...({ popovertarget: id } as object)}
        type="button"
        css={[opener, { 'li:has(>&)': { anchorName: `--${id}` } }]}
      >
        <Chevron label={label} size={16} />
      </button>
      <div {...({ popover: 'auto' } as object)} id={id} css={[panel, underItsLink]}>
        <NavLinks links={links} route={route} css={choices} />
      </div>
    </>
  );
}

// The summary lies over the end of its link's row.
const fold = css({
  'li:has(>&)': { position: 'relative', '>a': { paddingInlineEnd: space(14) } },
  summary: {
    position: 'absolute',
    insetBlockStart: space(2),
    insetInlineEnd: -10,
    display: 'grid',
    placeItems: 'center',
    inlineSize: 44,
    blockSize: space(12),
    cursor: 'pointer',
    '::-webkit-details-marker': { display: 'none' },
  },
  '&[open] svg': { rotate: '180deg' },
  '>ul': { paddingBlock: space(2), borderBlockEnd: rule },
  a: { minBlockSize: 44 },
});

/** For the phone's menu. */
export function Foldout({ label, links, route }: SubmenuProps): ReactElement {
  return (
    <details css={fold}>
      <summary>
        <Chevron label={label} size={22} />
      </summary>
      <NavLinks links={links} route={route} css={choices} />
    </details>
  );
}
