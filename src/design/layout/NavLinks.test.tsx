import { renderToStaticMarkup } from 'react-dom/server';
import { siteOf } from '../../engine/testing/publishing';
import { NavLinks } from './NavLinks';

const to = (link: string) => ({ label: link, link });

/** The links of a header with one menu, in order, each with its `aria-current`. */
function drawn(menu: string[], route: string): string[] {
  const { chrome } = siteOf({
    'services/a': {},
    'services/b': { parent: '/services/a' },
    interface: { header: { links: [{ ...to('/about'), menu: menu.map(to) }] } },
  }).view('/about');
  const html = renderToStaticMarkup(<NavLinks links={chrome.header.links} route={route} />);
  return [...html.matchAll(/href="(.*?)"(?: aria-current="(\w+)")?/g)].map(([, link, mark]) =>
    [link, mark].join(' ').trim(),
  );
}

test('a service in a menu brings its children, and the way to the open page is marked', () => {
  expect(drawn(['/services/a', '/terms'], '/services/b')).toEqual([
    '/about true',
    '/services/a true',
    '/services/b page',
    '/terms',
  ]);
});

test('a child that the writer lists is shown once, where they put it', () => {
  expect(drawn(['/services/b', '/services/a'], '/')).toEqual([
    '/about',
    '/services/b',
    '/services/a',
  ]);
});
