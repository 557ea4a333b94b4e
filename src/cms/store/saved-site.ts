import type { SavedSite } from '../widgets/form/check-form';
import type { ContentStore } from './content';

/** The site for a form and its preview. It keeps up with what a save learns of others' changes. */
export async function savedSite(store: ContentStore, otherFiles: string[]): Promise<SavedSite> {
  await store.snapshot();
  return {
    get contentFiles() {
      return store.latest().contentFiles;
    },
    get files() {
      return [...store.latest().images, ...otherFiles];
    },
  };
}
