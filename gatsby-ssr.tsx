import type { GatsbySSR } from 'gatsby';
import { isValidElement, type ReactNode } from 'react';
import type { Chrome } from './src/content/compose/view';
import { renderStyled } from './src/design/layout/render-styled';
import { StaticHead } from './src/design/layout/StaticHead';
import { withSlots } from './src/features/slots';

export const onRenderBody: GatsbySSR['onRenderBody'] = (page) => {
  const { pathname, bodyHtml } = page as typeof page & { bodyHtml?: string };
  // Under `npm run dev`, one empty document serves every page.
  const data = bodyHtml
    ? (page.loadPageDataSync(pathname).result.data as Queries.AnyPageQuery)
    : undefined;
  const language = data?.entry?.view?.head.html;
  const fonts = (data?.entry?.view?.chrome.fonts ?? undefined) as Chrome['fonts'];
  if (bodyHtml) page.setHtmlAttributes({ 'data-opening': '1' } as object);
  page.setHeadComponents([<StaticHead key="static" {...{ language, fonts }} html={bodyHtml} />]);
};

export const wrapRootElement: GatsbySSR['wrapRootElement'] = ({ element }) =>
  withSlots(element as ReactNode);

export const replaceRenderer: GatsbySSR['replaceRenderer'] = (page) => {
  const { html, styles } = renderStyled(page.bodyComponent);
  page.replaceBodyHTMLString(html);
  page.setHeadComponents([styles]);
};

/** Leaves Gatsby's own scripts out of a built page, and the tag that tells a scanner its version. */
export const onPreRenderHTML: GatsbySSR['onPreRenderHTML'] = (page) => {
  if (process.env.NODE_ENV !== 'production') return;
  page.replacePostBodyComponents([]);
  const isGenerator = (tag: ReactNode): boolean =>
    isValidElement<{ name?: string }>(tag) && tag.props.name === 'generator';
  page.replaceHeadComponents(page.getHeadComponents().filter((tag) => !isGenerator(tag)));
};
