import type { ReactElement } from 'react';
import { Helmet } from 'react-helmet';
import type { PageView } from '../content/compose/view';

/** The one place that uses react-helmet. */
export function HeadTags({ page }: { page: PageView }): ReactElement {
  const { route, title, description, keywords, chrome, goBack } = page;
  const fullTitle = route === '/' ? `${chrome.company} | ${title}` : `${title} | ${chrome.company}`;
  return (
    // Helmet otherwise waits for an animation frame, which a background tab never gets.
    <Helmet defer={false} htmlAttributes={{ lang: 'en-GB' }}>
      <title>{fullTitle}</title>
      <meta name="description" content={description} />
      <meta name="keywords" content={keywords.join(', ')} />
      {goBack ? (
        <meta name="robots" content="noindex" />
      ) : (
        <link rel="canonical" href={chrome.siteUrl + route} />
      )}
    </Helmet>
  );
}
