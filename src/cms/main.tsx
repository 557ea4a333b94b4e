import CMS, { type AppEventType } from '@sveltia/cms';
import { createRoot } from 'react-dom/client';
import { Helmet } from 'react-helmet';
import { backendOf, configOf, formsIn } from './config';
import { collectionsOf, formatOf } from './config/collections';
import { widgets } from './config/fields';
import { openDisk } from './disk/disk';
import { projectFolder } from './disk/handles';
import { formOf, type Editor, type EntryMap } from './editor';
import './editor.css';
import { identityOf } from './files';
import { Notes } from './form/Notes';
import { Picker } from './form/Picker';
import { checkDeletion, checkedText } from './form/save';
import { copyOf } from './form/Unsaved';
import { readValues, recordOf, sourceOf, writePage, type Values } from './format';
import { boxes } from './format/rich-text';
import { cachedFiles, dropBackup, openDatabase, workIn } from './internals';
import { Preview } from './preview/Preview';
import { inOwnRoot } from './react-bridge';
import type { EditorSettings } from './settings';
import { Banner } from './site/Banner';
import { watchSaved } from './site/saved';
import { SentencesField } from './translator/SentencesField';
import { watchTyping } from './typing/keys';

const settings = JSON.parse(
  document.getElementById('settings')?.textContent ?? '',
) as EditorSettings;
const { destination, zone } = settings;
const repository = backendOf(destination);
const disk = 'diskUrl' in destination ? openDisk(destination.diskUrl) : undefined;
const collections = collectionsOf(settings);
const saved = watchSaved(() => disk?.files() ?? cachedFiles(repository), settings.staticFiles);
const editor: Editor = { ...settings, repository, collections, saved, sources: new Set() };

function valuesOf(file: string, text: string, isListed: boolean): Values {
  const values = readValues(file, text, zone);
  editor.sources.add(values._source);
  return { ...values, ...(isListed && { _listed: true }) };
}

for (const { name, file, isListed } of formsIn(collections)) {
  CMS.registerPreviewTemplate(name, inOwnRoot(Preview, { editor, unsaved: file }));
  CMS.registerCustomFormat(formatOf(file), 'md', {
    fromFile: (text) => valuesOf(file, text, isListed),
    // A form's file is made before it is saved. Sveltia also writes pages whose picture it renames.
    toFile: (values: Values) =>
      identityOf(file).language
        ? sourceOf(values)
        : writePage(file, recordOf(file, values, zone), values, zone),
  });
}

function on(name: AppEventType, handler: (entry: EntryMap) => Promise<unknown>): void {
  CMS.registerEventListener({
    name,
    handler: ({ entry }) => handler(entry) as never,
  });
}
let justSaved: unknown;
on('preSave', async (entry) => {
  const form = formOf(entry);
  const text = await checkedText(form, editor);
  justSaved = form.values._notes;
  return entry.set('data', valuesOf(form.file, text, form.values._listed === true));
});
on(
  'postSave',
  async (entry) => void (await dropBackup(repository, entry.get('collection'), copyOf(justSaved))),
);
// A page that a draft links to may have gone since it was saved.
on('prePublish', (entry) => checkedText(formOf(entry), { ...editor, typed: undefined }));
on('preUnpublish', (entry) => checkDeletion(formOf(entry), editor));

CMS.registerFieldType(widgets.notes, inOwnRoot(Notes, { editor }));
CMS.registerFieldType(widgets.picker, inOwnRoot(Picker, { editor }));
CMS.registerFieldType(widgets.sentences, inOwnRoot(SentencesField, { editor }));
for (const box of boxes) CMS.registerEditorComponent(box);
CMS.registerPreviewStyle(
  document.querySelector<HTMLLinkElement>('link[rel=stylesheet]')?.href ?? '',
);

// A preview's head tags, its direction above all, must not reach the editor's own page.
Helmet.canUseDOM = false;
watchTyping();
createRoot(document.body.appendChild(document.createElement('div'))).render(
  <Banner editor={editor} />,
);

(await openDatabase(repository)).close();
if (disk) await workIn(await projectFolder(disk), repository);
await CMS.init({ config: configOf(settings, collections) });
