import { fileProblem } from '../../content/problem';
import { identify } from '../../engine/read/identify';
import type { Submission } from '../decap';
import { plainName } from '../files';
import { withChanges } from './content';
import { refuseNewErrors } from './guard';
import { Refusal } from './refusal';
import type { SaveOptions } from './repository';
import { textToStore } from './text';
import {
  changesBetween,
  englishBehind,
  noFile,
  versionOf,
  versionsOf,
  type Versions,
} from './versions';
import type { Screen, Workspace } from './workspace';

function refuseConflict(name: string, now: Versions, screen: Screen): never {
  screen.showConflict(name, now);
  throw new Refusal('This page has changed since you opened it. Your words are kept.');
}

function refuseFile(file: string, message: string): never {
  throw new Refusal(message, [fileProblem(file, message)]);
}

/** Runs a check, and tells the screen what it found. */
function showingProblems(name: string, screen: Screen, check: () => void): void {
  try {
    check();
  } catch (error) {
    if (error instanceof Refusal) screen.showProblems(name, error.problems);
    throw error;
  }
}

export async function save(
  { dataFiles: [edited], assets }: Submission,
  options: SaveOptions,
  { inner, repository, store, screen, opened, root, otherFiles }: Workspace,
): Promise<void> {
  if (!edited) throw new Error('Decap gave no file to save.');
  const name = plainName(edited.path.slice(root.length));
  const [site, draft] = await Promise.all([
    store.snapshot(),
    repository.draft(options.collectionName ?? '', edited.slug),
  ]);
  const stored = site.find(name);
  const file = stored?.file ?? name;
  const now = versionsOf(name, site, draft);
  if (!options.newEntry && changesBetween(opened.get(name) ?? { published: noFile }, now).length) {
    refuseConflict(name, now, screen);
  }

  const raw = textToStore(file, edited.raw, stored?.bytes, englishBehind(file, site));
  const bytes = new TextEncoder().encode(raw);
  const uploads = assets.map(({ path }) => ({ file: path.slice(root.length) }));
  showingProblems(file, screen, () => {
    if (options.newEntry && (stored || draft)) {
      refuseFile(file, `content/${file} already has this address. Change the title.`);
    }
    const stray = uploads.find((upload) => !['image', 'file'].includes(identify(upload.file).role));
    if (stray) {
      refuseFile(
        file,
        `${stray.file} is not a picture or a download that the site can publish. Delete it.`,
      );
    }
    refuseNewErrors(file, site, withChanges(site, [{ file, bytes }, ...uploads]), otherFiles);
  });

  await inner.persistEntry(
    { dataFiles: [{ ...edited, path: root + file, raw }], assets },
    // A colleague may have begun or published the draft since Decap last looked.
    { ...options, unpublished: Boolean(draft) },
  );
  const saved = versionOf(name, bytes, site);
  opened.set(name, options.useWorkflow ? { ...now, draft: saved } : { published: saved });
  screen.showProblems(file, []);
}

export async function publish(
  collection: string,
  slug: string,
  { inner, repository, store, screen, otherFiles }: Workspace,
): Promise<void> {
  const [site, draft] = await Promise.all([store.snapshot(), repository.draft(collection, slug)]);
  if (!draft) throw new Refusal('Someone has already published or deleted this draft.');
  const { file } = draft.page;
  if (draft.conflicts.includes(file)) {
    refuseConflict(plainName(file), versionsOf(file, site, draft), screen);
  }
  if (draft.conflicts.length > 0) {
    throw new Refusal(
      `Someone else has published ${draft.conflicts.join(', ')}. To replace theirs, change this draft and save it again.`,
    );
  }
  // A page that it links to may have gone since it was saved.
  showingProblems(file, screen, () =>
    refuseNewErrors(file, site, withChanges(site, draft.files), otherFiles),
  );
  await inner.publishUnpublishedEntry(collection, slug);
  screen.showProblems(file, []);
}
