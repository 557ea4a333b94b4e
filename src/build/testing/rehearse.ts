import { dirname } from 'node:path';
import { checkContent } from '../../check';
import { imageUses } from '../../check/image-uses';
import { formatProblems } from '../../content/problem';
import { composeEntry, furtherPagesIn, routesByLanguageIn } from '../../engine/compose';
import { composeFeeds } from '../../engine/feed';
import { createSiteContext } from '../../engine/site-context';
import { movesIn } from '../../engine/moves';
import { publicationAt } from '../../engine/publication';
import { inLanguage } from '../../engine/translation/editions';
import { composeRelayContent } from '../../server/relay-content';
import { editorSettings } from '../editor-settings';
import { listRedirects } from '../redirects';

/** What a build makes of a content folder that the check accepts, without Gatsby, in a second or two. */
export function rehearse(directory: string) {
  const content = checkContent(directory);
  expect(formatProblems(content.problems.filter(({ severity }) => severity === 'error'))).toBe('');
  const publication = publicationAt(Date.now(), content);
  const entries = publication.entries();
  const moves = movesIn(publication.withRetired());
  const routesByLanguage = routesByLanguageIn(entries);

  const pages = routesByLanguage.flatMap(({ language: { code } }) => {
    const siteContext = createSiteContext(entries, { language: code, routesByLanguage, moves });
    const listed = inLanguage(code, entries);
    const own = listed
      .filter(({ route }) => route)
      .map((entry) => ({ entry, generated: undefined }));
    return [...own, ...furtherPagesIn(listed)].map(({ entry, generated }) => ({
      kind: entry.kind,
      view: composeEntry(entry, siteContext, { listed, generated }),
    }));
  });
  const views = pages.map(({ view }) => view);
  return {
    pages,
    feeds: composeFeeds(inLanguage('en', entries), views, createSiteContext(entries)),
    redirects: listRedirects(directory, content, publication),
    server: composeRelayContent(entries, { moves }),
    editor: editorSettings(dirname(directory), {
      backend: 'github',
      apiUrl: '',
      repo: 'a/b',
      branch: 'main',
    }),
    pictures: imageUses(directory, content, publication.shown()).map(({ address }) => address),
    files: publication.files(),
  };
}
