// Only `npm run dev` runs this file. A built page loads src/browser, and none of Gatsby's scripts.
import type { GatsbyBrowser } from 'gatsby';
import type { ReactNode } from 'react';
import { startSite } from './src/browser/start-site';
import type { PageView } from './src/content/compose/view';
import { ownFontStyles } from './src/design/theme/own-fonts';
import { withSlots } from './src/features/slots';

export const onInitialClientRender: GatsbyBrowser['onInitialClientRender'] = () => startSite();

export const wrapRootElement: GatsbyBrowser['wrapRootElement'] = ({ element }) =>
  withSlots(element as ReactNode);

/** One document serves every page here, so its head cannot hold the firm's fonts. */
export const wrapPageElement: GatsbyBrowser<{ entry?: { view?: PageView } }>['wrapPageElement'] = ({
  element,
  props,
}) => {
  const view = (props.data as typeof props.data | undefined)?.entry?.view;
  const styles = ownFontStyles(view?.chrome.fonts ?? [], view?.head.html.dir);
  return (
    <>
      {element}
      <style dangerouslySetInnerHTML={{ __html: styles }} />
    </>
  );
};
