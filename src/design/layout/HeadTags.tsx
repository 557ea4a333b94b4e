import type { ReactElement } from 'react';
import { Helmet } from 'react-helmet';
import type { Head } from '../../content/compose/view';
import type { Palette } from '../../lib/palette';
import { isPlausible } from '../../lib/plausible';
import { surfaceColors } from '../theme/surfaces';

/** Sets the page's <head> tags through react-helmet. */
export function HeadTags(head: Head & { palette: Palette }): ReactElement {
  const { html, title, meta, links, structuredData, counter, palette } = head;
  const counterTag = counter && { 'data-domain': counter.site };
  const isBundled = counter && isPlausible(counter.src);
  const scripts = [
    structuredData && { type: 'application/ld+json', innerHTML: structuredData },
    counter && !isBundled && { src: counter.src, defer: true, ...counterTag },
  ];
  return (
    <Helmet
      // It otherwise waits for an animation frame, which a background tab never gets.
      defer={false}
      htmlAttributes={html}
      title={title}
      meta={[
        ...meta,
        { name: 'theme-color', content: palette.ink },
        ...(isBundled ? [{ name: 'plausible', content: counter.src, ...counterTag }] : []),
      ]}
      style={[{ cssText: surfaceColors(palette) }]}
      link={links}
      script={scripts.flatMap((script) => script || [])}
    />
  );
}
