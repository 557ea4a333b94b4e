import { backendName } from '../config';
import type { Backend, Decap } from '../decap';
import { addressControl } from '../screen/address';
import { addressField } from '../screen/address-field';
import { tapDecap } from '../screen/decap-state';
import { linkOnlyReadyPreviews } from '../screen/deploy-preview';
import { addDialogStyles } from '../screen/dialog';
import type { Editor } from '../screen/editor';
import { dropLateArrivals, reopenOnNewAddress } from '../screen/navigation';
import { offerToCombine } from '../screen/conflict';
import { setRefused } from '../screen/refused';
import { searchEveryWord } from '../screen/search';
import { keepUnsavedWords } from '../screen/unsaved';
import { watchUploads } from '../screen/uploads';
import { showUses } from '../screen/uses';
import { rootOf, type EditorSettings } from '../settings';
import { rememberTranslatable } from '../translatable';
import { checkAfterPause, checkOnSave } from '../widgets/form/open-form';
import { siteBackend, type SiteBackend } from './backend';
import type { ContentStore } from './content';
import { readLinksAhead } from './links';
import type { InnerBackend } from './repository';
import type { Screen } from './workspace';

// Decap makes its store and its router as its script loads, which is after this one.
const decap = tapDecap();
reopenOnNewAddress(decap);
dropLateArrivals(decap);

/** Puts the site's backend into Decap. The store is there once Decap has started. */
export function installBackend(CMS: Decap, settings: EditorSettings): () => ContentStore {
  let backend: SiteBackend;
  const editor: Editor = {
    decap,
    root: rootOf(settings.destination),
    workspace: () => backend.workspace,
  };
  const screen: Screen = {
    showProblems(file, problems) {
      setRefused(file, problems, decap.form());
      if (problems.length > 0) checkOnSave();
      else checkAfterPause(0);
    },
    showUses: (file, problems) => void showUses(file, problems, editor),
    showConflict: (name, now) => void offerToCombine(name, now, editor),
    isReplacing: watchUploads(editor),
    isUnpublishing: () => decap.form()?.isSaving ?? false,
  };
  decap.after(['AUTH_SUCCESS'], () => {
    const loading = editor
      .workspace()
      .store.snapshot()
      .then(({ contentFiles }) => {
        if ('repo' in settings.destination) rememberTranslatable(contentFiles);
        return readLinksAhead(contentFiles);
      });
    // The list that opens next reports a failure.
    loading.catch(() => undefined);
  });
  decap.after(['DRAFT_DISCARD'], () => setRefused('', []));
  addDialogStyles();
  keepUnsavedWords(editor);
  searchEveryWord(editor);
  linkOnlyReadyPreviews(editor);
  CMS.registerWidget(addressField.widget, addressControl(editor));

  // Decap calls this with `new`, which an arrow function does not allow.
  CMS.registerBackend(backendName, function (...args): Backend {
    const inner = CMS.getBackend('repo' in settings.destination ? 'github' : 'proxy').init(...args);
    backend = siteBackend(inner as InnerBackend, settings, screen);
    return backend;
  });
  return () => backend.workspace.store;
}
