import { css, type CSSObject } from '@emotion/react';
import type { ReactElement } from 'react';
import { container, notPrinted, row } from '../theme/layout';
import { screenReadersOnly } from '../theme/text';
import { brief, color, fluid, headerHeight, media, space } from '../theme/tokens';
import { button } from '../ui/Button';
import { useChrome } from '../ui/chrome';
import { Brand } from './Brand';
import { headerFit } from './header-fit';
import { HeaderHotline } from './HeaderHotline';
import { LanguageLinks } from './LanguageLinks';
import { MobileMenu } from './MobileMenu';
import { NavLinks } from './NavLinks';
import { SearchLink } from './SearchLink';
import { Dropdown } from './Submenus';

// Until scripts run, the header has the hero's dark background: it blends in at the top, and is
// readable after a reload halfway down.
const bar = css({
  position: 'fixed',
  insetBlockStart: 0,
  insetInline: 0,
  zIndex: 10,
  blockSize: headerHeight,
  transition: `background ${brief},box-shadow ${brief}`,
  '&[data-state=transparent]': { background: 'transparent' },
  '&[data-state=solid]': { boxShadow: `0 1px ${color.rule}` },
  [media.print]: { position: 'static' },
});

const desktopOnly = css({ display: 'none', [media.desktop]: { display: 'flex' } });

const links = css(row(0), {
  gap: fluid(2, 6.5),
  fontSize: '.94rem',
  '>li': { whiteSpace: 'nowrap' },
  '>li>a': { paddingBlock: space(2), borderBlockEnd: '2px solid transparent' },
  'a:hover': { color: color.accent },
  '>li>a[aria-current]': { borderColor: color.accent },
  'a:not([aria-current])': { '@media (forced-colors:active)': { border: 0 } },
});

// Shows only the icon. The negative margin widens its touch target.
const search = css(desktopOnly, notPrinted, {
  padding: space(3),
  marginInline: space(-3),
  span: screenReadersOnly,
});

const language = css(desktopOnly, notPrinted, {
  paddingBlock: space(2),
  flex: 'none',
  fontSize: '.94rem',
  ':hover': { color: color.accent },
});

const start = css(button.primary, desktopOnly, notPrinted, {
  minBlockSize: space(10),
  paddingInline: space(4.5),
  fontSize: '.94rem',
  whiteSpace: 'nowrap',
});

/** Hides a link until the screen is wide enough for it. The menu still has it. */
const shownFrom = (em: number, index: number): CSSObject | false =>
  em > 64 && {
    [`@media (max-width:${em - 0.01}em)`]: {
      [`>li:nth-of-type(${index + 1})`]: { display: 'none' },
    },
  };

export function Header({ route }: { route: string }): ReactElement {
  const chrome = useChrome();
  const { header } = chrome;
  const fit = headerFit(chrome);
  return (
    <header data-surface="ink" data-header css={bar}>
      <div
        css={[
          container,
          row(0),
          { gap: fluid(2, 6.5), blockSize: '100%', maxInlineSize: `${fit.hotlineNumber}rem` },
        ]}
      >
        <div css={{ marginInlineEnd: 'auto', minInlineSize: 0 }}>
          <Brand />
        </div>
        <nav aria-label={header.navigation} css={[desktopOnly, notPrinted]}>
          <NavLinks
            links={header.links}
            route={route}
            Submenu={Dropdown}
            css={[links, fit.links.map(shownFrom)]}
          />
        </nav>
        <SearchLink route={route} css={search} />
        <LanguageLinks css={language} />
        <HeaderHotline numberFrom={fit.hotlineNumber} />
        <a href={header.action.link} css={start}>
          {header.action.label}
        </a>
        <MobileMenu route={route} until={Math.max(...fit.links)} />
      </div>
    </header>
  );
}
