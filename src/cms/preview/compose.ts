import { composeEntry } from '../../content/compose/entry';
import { openLibrary, type Library } from '../../content/compose/library';
import type { PageView } from '../../content/compose/view';
import type { Images } from '../../content/images/picture';
import { readEntry, type Reading } from '../../content/read/entry';
import type { ArticleKind, Entry, Kind, PageKind } from '../../content/schema/kinds';
import type { Data } from '../decap';
import { identityOf, plainName, specOf } from '../files';
import { format } from '../format';
import { withStandIns } from '../record';

/** Where a settings file shows best. Any other shows on the home page. */
const showcases: Partial<Record<Kind, string>> = { form: '/contact' };

function drawable({ entry, file, data, body }: Reading): Entry {
  const identity = identityOf(file);
  return (
    entry ??
    ({ ...identity, file, body, record: withStandIns(data, specOf(identity.kind)) } as Entry)
  );
}

export interface Draft {
  file: string;
  data: Data;
}

export interface Preview {
  kind: Kind;
  page: PageView;
  library: Library;
}

/** The site as it would be with what is in the form, finished or not. */
export function composePreview({ file, data }: Draft, saved: Reading[], images?: Images): Preview {
  const edited = drawable(readEntry(file, format.toFile(data)));
  const others = saved
    .filter((reading) => plainName(reading.file) !== plainName(file))
    .map(drawable);
  const library = { ...openLibrary([edited, ...others]), images };

  const route = edited.route || (showcases[edited.kind] ?? '/');
  const shown = [edited, ...others].find((entry) => entry.route === route);
  if (!shown) throw new Error(`The page ${route} is missing.`);
  const listed = saved.flatMap(({ entry }) => entry ?? []);
  const page = composeEntry(shown as Entry<PageKind | ArticleKind>, library, { listed });
  return { kind: edited.kind, page, library };
}
