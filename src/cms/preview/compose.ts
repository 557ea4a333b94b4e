import type { SiteContext } from '../../content/compose/site-context';
import type { PageView } from '../../content/compose/view';
import type { Images } from '../../content/images/picture';
import { english } from '../../content/language/language';
import type { Entry } from '../../content/schema/kind';
import { valuesIn } from '../../content/values';
import { composeEntry, routesByLanguageIn } from '../../engine/compose';
import { kindNamed, specOf } from '../../engine/kinds';
import { createSiteContext } from '../../engine/site-context';
import type { ContentFile } from '../../engine/read/entry';
import { editionIn, inLanguage } from '../../engine/translation/editions';
import { merge } from '../../engine/translation/merge';
import { keyIn } from '../../engine/translation/pairing';
import type { Kind } from '../../features/kinds';
import { englishOf, identityOf, isSamePage } from '../files';
import { withStandIns } from './stand-ins';

function drawable({ entry, file, data, body }: ContentFile): Entry {
  const identity = identityOf(file);
  return entry ?? { ...identity, body, record: withStandIns(data, specOf(identity.kind)) };
}

export interface Preview {
  kind: Kind;
  page: PageView;
  siteContext: SiteContext;
}

/** The entry being edited, then the others of its language, then the English behind them. */
function entriesWith(unsaved: ContentFile, saved: ContentFile[]): [Entry, ...Entry[]] {
  const others = saved.filter((each) => !isSamePage(each, unsaved));
  const originals = others.filter(({ language }) => !language).map(drawable);
  const { file, language, data = {} } = unsaved;
  if (!language) return [drawable(unsaved), ...originals];

  const original = englishOf(file, others);
  if (!original) throw new Error('Choose the page that this translates.');
  const entry = merge(original, { file, language, words: data }, valuesIn(originals));
  const edition = editionIn(language, others).filter(
    (each) => keyIn(language, each) !== keyIn(language, entry),
  );
  return [entry, ...edition, ...originals];
}

/** The site as it would be with what is in the form, finished or not. */
export function composePreview(draft: ContentFile, saved: ContentFile[], images?: Images): Preview {
  const entries = entriesWith(draft, saved);
  const [edited] = entries;
  const code = edited.language ?? english.code;
  const routesByLanguage = routesByLanguageIn(entries);
  const siteContext = createSiteContext(entries, { language: code, images, routesByLanguage });

  const { name: kind, location } = kindNamed(edited.kind);
  const route = 'previewedOn' in location ? location.previewedOn : edited.route;
  const shown = entries.find((entry) => entry.route === route);
  if (!shown) throw new Error(`The page ${route} is missing.`);
  const listed = inLanguage(code, entries).filter((entry) => entry.route);
  const page = composeEntry(shown, siteContext, { listed });
  return { kind, page, siteContext };
}
