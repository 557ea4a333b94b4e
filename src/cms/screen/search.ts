import { plainName } from '../files';
import { search } from '../store/search';
import { element } from './dialog';
import { placeOf, type Editor } from './editor';

/** Decap's own search sees only titles, and nothing in a list of named files. */
export function searchEveryWord(editor: Editor): void {
  const { decap, root } = editor;

  async function answer(): Promise<void> {
    const { contentFiles } = await editor.workspace().store.snapshot();
    const { term } = decap.get().search;
    const entries = search(term, contentFiles).flatMap(({ file, data = {}, body }) => {
      const place = placeOf(file, editor);
      if (!place) return [];
      return {
        ...place,
        path: root + plainName(file),
        data: { ...data, body },
        mediaFiles: [],
        meta: {},
      };
    });
    decap.dispatch({ type: 'SEARCH_ENTRIES_SUCCESS', payload: { entries } });
  }

  // The box says "Search all", but looks only in the list that is open.
  document.head.append(element('style', {}, '[class*=SuggestionsContainer]{display:none}'));
  decap.after(['SEARCH_ENTRIES_REQUEST'], () => {
    const everywhere = location.hash.replace(/^#\/collections\/[^/]+(?=\/search\/)/, '#');
    if (everywhere !== location.hash) location.replace(everywhere);
  });
  decap.instead('SEARCH_ENTRIES_SUCCESS', () => {
    answer().catch((error: unknown) =>
      decap.dispatch({ type: 'SEARCH_ENTRIES_FAILURE', payload: { error } }),
    );
  });
}
