import { isolateFigures } from '../language/isolate';
import { routeIn } from '../language/language';
import type { SiteContext } from './site-context';
import { languagesOf, localise } from './localise';
import type { Head, LanguageLink, PageView } from './view';

function otherLanguages(route: string, siteContext: SiteContext): LanguageLink[] {
  return languagesOf(route, siteContext)
    .filter(({ code }) => code !== siteContext.language.code)
    .map(({ code, name }) => ({ code, label: name, link: routeIn(code, route) }));
}

const withFiguresInOrder = (tag: Head['meta'][number]): typeof tag => ({
  ...tag,
  content: isolateFigures(tag.content),
});

/**
 * The last step in composing a page: localises its address, links and figures. `counterpart` is the
 * English address of the page that the language switch leads to.
 */
export function inItsLanguage<View extends PageView>(
  { head, ...view }: View,
  siteContext: SiteContext,
  counterpart: string = view.route,
): View {
  const page = localise(view, siteContext) as View;
  return {
    ...page,
    head: { ...head, title: isolateFigures(head.title), meta: head.meta.map(withFiguresInOrder) },
    route: routeIn(siteContext.language.code, page.route),
    chrome: { ...page.chrome, languages: otherLanguages(counterpart, siteContext) },
  };
}
