import type { GatsbyBrowser } from 'gatsby';
import type { ReactElement } from 'react';
import { Report } from './src/Report';
import { WhileListed } from './src/WhileListed';

interface PageProps {
  data?: { entry?: { view: object | null } | null };
  custom404?: ReactElement;
  location: { pathname: string };
}

export const wrapPageElement: GatsbyBrowser['wrapPageElement'] = ({ element, props }) => {
  const { data, custom404, location } = props as PageProps;
  // Writers see the site's own 404 page, in place of Gatsby's list of routes.
  if (custom404) return custom404;

  // A page has no view while its own file, or a settings file, has never been read.
  const unreadable = data && 'entry' in data && !data.entry?.view;
  return (
    <>
      <WhileListed key={`listed ${location.pathname}`} path={location.pathname} />
      {!unreadable && element}
      <Report />
    </>
  );
};
