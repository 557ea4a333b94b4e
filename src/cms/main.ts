import { Helmet } from 'react-helmet';
import { globalStyles } from '../design/theme/global';
import { configFor } from './config';
import { unsavedFile } from './config/collections';
import { siteWidget } from './config/fields';
import { inWords, plainName } from './files';
import { format, formatName } from './format';
import { pointingStyles } from './preview/point';
import { previewTemplate } from './preview/template';
import { hashOf, placeIn } from './screen/editor';
import { rootOf, type Brand, type EditorSettings } from './settings';
import { installBackend } from './store/install';
import { savedSite } from './store/saved-site';
import { applyTheme } from './theme';
import { withRemembered } from './translatable';
import { siteControl, type ControlSource } from './widgets/control';
import { Field } from './widgets/fields/Field';

declare const EDITOR_SETTINGS: EditorSettings;
declare const EDITOR_BRAND: Brand;

function start(settings: EditorSettings): void {
  const { CMS } = window;
  const { destination } = settings;
  const config = configFor(destination, withRemembered(settings.translatable));
  const store = installBackend(CMS, settings);
  CMS.registerCustomFormat(formatName, 'md', format);

  // A preview's head tags, its direction above all, must not reach the editor's own page.
  Helmet.canUseDOM = false;

  const source: ControlSource = {
    saved: () => savedSite(store(), settings.otherFiles),
    formOf(file) {
      const place = placeIn(config.collections, rootOf(destination) + plainName(file));
      return place && { hash: hashOf(place), name: place.label ?? inWords(place.slug) };
    },
    fileOf(entry) {
      const { folder = '' } =
        config.collections.find(({ name }) => name === entry.get('collection')) ?? {};
      return (entry.get('path') || unsavedFile(folder)).slice(rootOf(destination).length);
    },
  };
  CMS.registerWidget(siteWidget, siteControl(source, Field));

  const template = previewTemplate(source);
  CMS.registerPreviewStyle(globalStyles(), { raw: true });
  CMS.registerPreviewStyle(pointingStyles, { raw: true });
  // The preview follows the field in use instead.
  localStorage.setItem('cms.scroll-sync-enabled', 'false');
  // A fixed header would take much of the small frame.
  CMS.registerPreviewStyle('body [data-header]{position:absolute}', { raw: true });
  for (const collection of config.collections) {
    for (const { name } of collection.files ?? [collection])
      CMS.registerPreviewTemplate(name, template);
  }
  const theme = applyTheme(CMS, EDITOR_BRAND, config.collections);
  CMS.init({ config: { ...config, ...theme, display_url: location.origin } });
}

// This script runs first, to stop Decap from starting by itself.
Object.assign(window, { CMS_MANUAL_INIT: true });

if (!('repo' in EDITOR_SETTINGS.destination) && location.hostname === 'localhost') {
  // decap-server answers only the origin that `npm run dev` prints.
  location.hostname = '127.0.0.1';
} else {
  document.addEventListener('DOMContentLoaded', () => start(EDITOR_SETTINGS));
}
