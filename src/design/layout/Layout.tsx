import { css } from '@emotion/react';
import { createElement, type ComponentType, type ReactElement, type ReactNode } from 'react';
import type { PageView } from '../../content/compose/view';
import { notPrinted } from '../theme/layout';
import { space } from '../theme/tokens';
import { button } from '../ui/Button';
import { PageContext } from '../ui/chrome';
import { Banner } from './Banner';
import { Footer } from './Footer';
import { Header } from './Header';
import { HeadTags } from './HeadTags';
import { pressHolder, scriptLoader } from './inline-scripts';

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
  const { route, chrome, hydration } = page;
  return (
    <PageContext.Provider value={page}>
      <HeadTags {...page.head} palette={chrome.palette} />
      <a href="#main" css={skip}>
        {chrome.header.skip}
      </a>
      <Header route={route} />
      <Banner />
      <main
        id="main"
        tabIndex={-1}
        data-route={route}
        data-scripts={hydration?.scripts.join(' ')}
        data-view={hydration?.data}
      >
        {children}
      </main>
      <Footer />
      {hydration && <script dangerouslySetInnerHTML={{ __html: pressHolder }} />}
      {chrome.script && (
        <script data-src={chrome.script} dangerouslySetInnerHTML={{ __html: scriptLoader }} />
      )}
    </PageContext.Provider>
  );
}

/** The whole page around a component that fills <main>. */
export const inLayout = <Own extends { page: PageView }>(Main: ComponentType<Own>) =>
  function WholePage(props: Own): ReactElement {
    return <Layout page={props.page}>{createElement(Main, props)}</Layout>;
  };
