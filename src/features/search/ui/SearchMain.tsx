import { css } from '@emotion/react';
import { useRef, type ReactElement } from 'react';
import type { PageView } from '../../../content/compose/view';
import { Closing } from '../../../design/sections/Closing';
import { Hero } from '../../../design/sections/Hero';
import { Sections } from '../../../design/sections/Sections';
import { fluid, media } from '../../../design/theme/tokens';
import type { SearchWords } from '../schema';
import { Failed, NothingFound } from './NoResults';
import { Results } from './Results';
import { SearchForm } from './SearchForm';
import { statusOf } from './status';
import { useKeys } from './use-keys';
import { usePlace } from './use-place';
import { useQuery } from './use-query';
import { useResults } from './use-results';

// A shorter hero than other pages have, so that results appear without scrolling.
const compact = css({
  '>[data-surface]': { paddingBlockEnd: fluid(5, 10) },
  '.drawing': { display: 'none', [media.desktop]: { display: 'block', maxInlineSize: '19rem' } },
});

export function SearchMain({ page }: { page: PageView<SearchWords> }): ReactElement {
  const words = page.featureData;
  const field = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLOListElement>(null);
  const [query, change] = useQuery(field);
  const { outcome, busy, showMore, retry } = useResults(query, page.head.html.lang);
  const focusResult = useKeys({ field, list, busy, clear });
  usePlace(list, outcome);
  const found = outcome?.found;

  function clear(): void {
    if (field.current) field.current.value = '';
    change('');
  }
  function onType(typed: string): void {
    focusResult(undefined);
    change(typed);
  }
  function goToResults(): void {
    if (!found) retry();
    focusResult(0);
  }
  function onMore(): void {
    showMore();
    focusResult(found?.hits.length);
  }

  return (
    <>
      <div css={compact}>
        <Hero hero={page.hero} title={page.title}>
          <SearchForm
            words={words}
            field={field}
            status={query && statusOf(outcome, words, page.chrome.locale)}
            onType={onType}
            onSubmit={goToResults}
          />
        </Hero>
      </div>
      {outcome && !found && <Failed words={words} onRetry={goToResults} />}
      {outcome && found?.total === 0 && <NothingFound words={words} query={outcome.query} />}
      {found?.total ? (
        <Results words={words} found={found} list={list} onMore={onMore} />
      ) : undefined}
      {/* Hidden, not removed, because a form among them has a script of its own. */}
      <div hidden={Boolean(found?.total)}>
        <Sections sections={page.sections} />
      </div>
      {page.closing && <Closing {...page.closing} />}
    </>
  );
}
