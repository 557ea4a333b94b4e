import { css } from '@emotion/react';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import type { PageView } from '../content/compose/view';
import { ChromeContext } from '../sections/chrome';
import { notPrinted } from '../theme/layout';
import { space } from '../theme/tokens';
import { button } from '../ui/Button';
import { IconSet } from '../ui/Icon';
import { Footer } from './Footer';
import { Header } from './Header';
import { HeadTags } from './HeadTags';

const skip = css(button.primary, notPrinted, {
  position: 'fixed',
  insetBlockStart: space(1.5),
  insetInlineStart: space(2),
  zIndex: 20,
  ':not(:focus)': { translate: '0 -200%' },
});

interface Props {
  page: PageView;
  children: ReactNode;
}

export function Layout({ page, children }: Props): ReactElement {
  const { route, chrome, icons } = page;

  useEffect(() => {
    // A keyboard or screen reader would otherwise be left on a link that is no longer there.
    const cameFromAnotherPage = document.body.dataset.ready && !location.hash;
    if (cameFromAnotherPage) document.getElementById('main')?.focus({ preventScroll: true });
    // Journeys wait for this mark, never for a timer.
    document.body.dataset.ready = route;
  }, [route]);

  return (
    <ChromeContext.Provider value={chrome}>
      <IconSet.Provider value={icons}>
        <HeadTags {...page.head} />
        <a href="#main" css={skip}>
          {chrome.header.skip}
        </a>
        <Header route={route} />
        <main id="main" tabIndex={-1} key={route}>
          {children}
        </main>
        <Footer />
      </IconSet.Provider>
    </ChromeContext.Provider>
  );
}
