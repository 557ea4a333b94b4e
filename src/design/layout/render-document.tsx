import type { ReactElement, ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { Helmet } from 'react-helmet';
import type { Chrome } from '../../content/compose/view';
import { renderStyled } from './render-styled';
import { StaticHead } from './StaticHead';

/** Renders a whole HTML page for the server's responses, without the visitor counter. */
export function renderDocument(page: ReactNode, { fonts }: Chrome): string {
  const { html, styles } = renderStyled(page);
  const { htmlAttributes, title, style, meta } = Helmet.renderStatic();
  const tags = meta.toComponent() as unknown as ReactElement<{ name?: string }>[];
  const { lang = 'en', dir = 'ltr' } = htmlAttributes.toComponent();
  const head = renderToStaticMarkup(
    <head>
      <meta charSet="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <meta name="robots" content="noindex" />
      {tags.filter(({ props }) => props.name === 'referrer')}
      {title.toComponent()}
      {style.toComponent()}
      <StaticHead language={{ lang, dir }} fonts={fonts} />
      {styles}
    </head>,
  );
  return `<!DOCTYPE html><html ${htmlAttributes.toString()}>${head}<body>${html}</body></html>`;
}
