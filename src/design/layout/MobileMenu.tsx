import { css, keyframes } from '@emotion/react';
import type { ReactElement } from 'react';
import { notPrinted, stack, wrap } from '../theme/layout';
import { signals } from '../../lib/palette';
import { display, textLink } from '../theme/text';
import { color, fluid, rule, space } from '../theme/tokens';
import { button, Buttons } from '../ui/Button';
import { useChrome } from '../ui/chrome';
import { Glyph, glyphs } from '../ui/Icon';
import { Hotline } from './Hotline';
import { LanguageLinks } from './LanguageLinks';
import { NavLinks } from './NavLinks';
import { SearchLink } from './SearchLink';
import { Foldout } from './Submenus';

const iconButton = css({
  display: 'grid',
  placeItems: 'center',
  flex: 'none',
  inlineSize: 44,
  blockSize: 44,
  marginInlineEnd: -10,
});

const slideIn = keyframes({ from: { translate: 'calc(100% * var(--flow,1))' } });

const panel = css({
  position: 'fixed',
  inset: 0,
  marginInlineStart: 'auto',
  inlineSize: 'min(22rem,86vw)',
  blockSize: '100%',
  maxBlockSize: 'none',
  padding: 0,
  border: 0,
  borderInlineStart: rule,
  animation: `${slideIn} .24s ease-out`,
  '::backdrop': { background: `${signals.black}c0` },
});

const inside = css(stack(7), {
  minBlockSize: '100%',
  padding: `10px ${fluid(5, 10)} ${space(8)}`,
});

const links = css({
  '>li>a': css(display(8, 8), { display: 'block', paddingBlock: space(3.5), borderBlockEnd: rule }),
  '>li>a[aria-current]': { color: color.accent, borderColor: color.accent },
});

// Without scripts the same panel opens as a popover. React 18 has no types for these attributes.
const popover = { popover: 'auto' } as object;
const togglesPopover = { popovertarget: 'menu' } as object;

/** `until` is the width, in em, from which the header shows every link. */
export function MobileMenu({ route, until }: { route: string; until: number }): ReactElement {
  const { header } = useChrome();
  return (
    <>
      <button
        {...togglesPopover}
        type="button"
        aria-label={header.menu}
        aria-haspopup="dialog"
        css={[iconButton, notPrinted, { [`@media (min-width:${until}em)`]: { display: 'none' } }]}
      >
        <Glyph path={glyphs.menu} size={24} />
      </button>
      <dialog {...popover} id="menu" aria-label={header.menu} data-surface="ink" css={panel}>
        <div css={inside}>
          <button
            {...togglesPopover}
            type="button"
            aria-label={header.closeMenu}
            css={[iconButton, { alignSelf: 'end' }]}
          >
            <Glyph path={glyphs.close} size={22} />
          </button>
          <NavLinks links={header.links} route={route} Submenu={Foldout} css={links} />
          <div css={[wrap(3), { marginBlockEnd: space(-4), '>*': { flexGrow: 1 } }]}>
            <SearchLink route={route} css={button.secondary} />
            <LanguageLinks css={button.secondary} />
          </div>
          <Buttons actions={[header.action]} />
          <div css={[stack(2), { marginBlockStart: 'auto' }]}>
            <Hotline />
            <a href={header.emergency.link} css={[textLink, { paddingBlock: space(2) }]}>
              {header.emergency.label}
            </a>
          </div>
        </div>
      </dialog>
    </>
  );
}
