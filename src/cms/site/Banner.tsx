import { useEffect, useState, type ReactElement } from 'react';
import { oldAddressesOf } from '../../content/old-addresses';
import type { Problem } from '../../content/problem';
import { referencesIn } from '../../engine/references';
import { hashOf } from '../config';
import type { Editor } from '../editor';
import { titleOf } from '../files';
import { inFormWords, placeOf } from '../form/mistakes';
import { errorsIn } from './errors';
import type { SavedSite } from './saved';

const isInForm = (): boolean => /^#\/collections\/[^/]+\/(entries|new)/.test(location.hash);

const oldAddressesIn = (site?: SavedSite): string[] =>
  site?.contentFiles.flatMap(({ entry }) => (entry ? oldAddressesOf(entry) : [])) ?? [];

interface Findings {
  site: SavedSite;
  errors: Problem[];
  /** Old addresses that went with a deleted page. */
  lost: string[];
}

async function findings(site: SavedSite, before?: Findings): Promise<Findings> {
  // Parsing 500 posts takes seconds, so it gives way to the writer.
  let since = performance.now();
  for (const contentFile of site.contentFiles) {
    referencesIn(contentFile);
    if (performance.now() - since < 8) continue;
    await new Promise((resolve) => setTimeout(resolve));
    since = performance.now();
  }
  const kept = [...oldAddressesIn(site), ...site.contentFiles.map(({ route }) => route)];
  const deleted = before && {
    ...before.site,
    contentFiles: before.site.contentFiles.filter(({ file }) => !site.texts.has(file)),
  };
  const lost = [...(before?.lost ?? []), ...oldAddressesIn(deleted)].filter(
    (each) => !kept.includes(each),
  );
  return { site, lost, errors: errorsIn(site) };
}

/** Nothing comes before a deletion, so what it breaks is shown over the lists as soon as it is made. */
export function Banner({ editor }: { editor: Editor }): ReactElement | null {
  const [found, setFound] = useState<Findings>();
  const [isHidden, setHidden] = useState(isInForm);

  useEffect(() => {
    let last: Findings | undefined;
    async function look(): Promise<void> {
      const site =
        isInForm() || document.hidden
          ? undefined
          : await editor.saved.read().catch(() => undefined);
      if (site?.texts.size && site !== last?.site) setFound((last = await findings(site, last)));
      setTimeout(() => void look(), 1000);
    }
    void look();
    addEventListener('hashchange', () => setHidden(isInForm()));
  }, [editor]);

  if (isHidden || !found || found.errors.length + found.lost.length === 0) return null;
  const { site, errors, lost } = found;
  return (
    <aside className="site-banner" role="alert">
      {errors.length > 0 && <h2>The site cannot be built until this is mended</h2>}
      {errors.slice(0, 20).map((problem, at) => {
        const page = site.contentFiles.find(({ file }) => file === problem.file);
        const place = page
          ? [titleOf(page), placeOf(problem, page).label].filter(Boolean).join(' › ')
          : problem.file;
        return (
          <p key={at}>
            <a href={hashOf(editor.collections, problem.file)}>{place}</a>{' '}
            {inFormWords(problem.message)}
          </p>
        );
      })}
      {lost.length > 0 && (
        <p>
          {lost.join(', ')} led to the deleted page. To lead somewhere again, add it to another
          page’s Old addresses.
        </p>
      )}
    </aside>
  );
}
