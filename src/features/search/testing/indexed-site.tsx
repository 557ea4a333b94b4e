import { join } from 'node:path';
import { composePage } from '../../../content/compose/page';
import { Page } from '../../../design/layout/Page';
import { renderDocument } from '../../../design/layout/render-document';
import { createSiteContext } from '../../../engine/site-context';
import { loadContent } from '../../../engine/read/load';
import { contentFolder, type Files } from '../../../engine/testing/content-folder';
import { writeFiles } from '../../../server/testing/folder';
import { withNewsletterBox } from '../../newsletter/ui/NewsletterBox';
import { indexForSearch } from '../indexing/search-index';

/** Renders a content folder with the site's components into `directory`, and indexes it. */
export function buildInto(directory: string, changes: Files): void {
  const { entries, problems } = loadContent(contentFolder(changes));
  expect(problems).toEqual([]);
  const siteContext = createSiteContext(entries);
  const pages = entries
    .filter(({ route }) => route)
    .map((entry) => {
      const view = composePage(entry, siteContext);
      const file = join(view.route, 'index.html');
      writeFiles(directory, {
        [file]: renderDocument(withNewsletterBox(<Page page={view} />), view.chrome),
      });
      return { view, file };
    });
  indexForSearch({ directory, pages }, entries);
}
