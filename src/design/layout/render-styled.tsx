import createCache from '@emotion/cache';
import { CacheProvider } from '@emotion/react';
import createEmotionServer from '@emotion/server/create-instance';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { renderToString } from 'react-dom/server';
import { markEnglish } from './mark-english';

/** Renders to HTML, with Emotion's styles for the head. In the body they are invalid HTML. */
export function renderStyled(page: ReactNode): { html: string; styles: ReactElement } {
  // No vendor prefixes: the supported browsers need none, and they push a page past one round trip.
  const cache = createCache({ key: 'css', stylisPlugins: [] });
  const { extractCritical } = createEmotionServer(cache);
  const { html, css, ids } = extractCritical(
    renderToString(<CacheProvider value={cache}>{page}</CacheProvider>),
  );
  // Two tags: Emotion moves the one with the ids, and moving the rules would restyle the page.
  const styles = (
    <Fragment key="emotion">
      <style dangerouslySetInnerHTML={{ __html: css }} />
      <style data-emotion={`css ${ids.join(' ')}`} />
    </Fragment>
  );
  return { html: markEnglish(html), styles };
}
