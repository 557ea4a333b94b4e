import createCache from '@emotion/cache';
import { CacheProvider } from '@emotion/react';
import { useDeferredValue, useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { valuesIn } from '../../content/values';
import { globalStyles } from '../../design/theme/global';
import { hashOf } from '../config';
import { formOf, type Editor, type EntryMap } from '../editor';
import { titleOf } from '../files';
import { draftOf } from '../form/draft';
import { openField } from '../internals';
import { useSavedSite, type SavedSite } from '../site/saved';
import { lendersTo, type Borrowed } from './elsewhere';
import { useImages, type GetAsset } from './images';
import { passagesIn } from './match';
import { linkToForm, pointingStyles } from './point';
import { SitePreview } from './SitePreview';

interface Props {
  editor: Editor;
  /** The name of a page that has not been saved. */
  unsaved: string;
  entry: EntryMap;
  getAsset: GetAsset;
}

interface PageProps extends Props {
  site: SavedSite;
  frame: Document;
  onBorrowed: (from?: Borrowed) => void;
}

// A fixed header would take much of the small frame.
const styles = `${globalStyles()}${pointingStyles}body [data-header]{position:absolute}`;

function Page({
  editor,
  unsaved,
  entry,
  getAsset,
  site,
  frame,
  onBorrowed,
}: PageProps): ReactElement {
  const cache = useMemo(() => createCache({ key: 'css', container: frame.head }), [frame]);
  // Drawing gives way to the next keystroke.
  const shown = useDeferredValue(entry);
  const draft = useMemo(
    () => draftOf(formOf(shown, unsaved), site, editor.zone),
    [shown, unsaved, site, editor],
  );

  const latest = useRef({ draft, site });
  useEffect(() => void (latest.current = { draft, site }));
  useEffect(() => {
    const closing = new AbortController();
    const values = valuesIn(latest.current.site.contentFiles.flatMap((each) => each.entry ?? []));
    const passages = memoised((file: typeof draft) =>
      passagesIn({ ...file.data, body: file.body }, values),
    );
    const lenders = memoised(({ contentFiles }: SavedSite) =>
      lendersTo(latest.current.draft.file, contentFiles, values),
    );
    const words = {
      passages: () => passages(latest.current.draft),
      lenders: () => lenders(latest.current.site),
      onBorrowed,
    };
    linkToForm(frame.body, words, closing.signal);
    return () => closing.abort();
  }, [frame, onBorrowed]);

  const images = useImages(getAsset);
  const page = useMemo(
    () => <SitePreview unsaved={draft} saved={site.contentFiles} images={images} />,
    [draft, site, images],
  );
  return createPortal(
    <CacheProvider value={cache}>
      <style dangerouslySetInnerHTML={{ __html: styles }} />
      {page}
    </CacheProvider>,
    frame.body,
  );
}

function memoised<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => known.get(key) ?? (known.set(key, make(key)).get(key) as Value);
}

const widths = { Phone: '390px', Fit: '100vw', Desktop: '1440px' };
let lastChosen: keyof typeof widths = 'Fit';

/** The page in the site's own components, in a frame of its own so that it can have any width. */
export function Preview(props: Props): ReactElement {
  const { editor } = props;
  const site = useSavedSite(editor.saved);
  const [frame, setFrame] = useState<Document | null>();
  const [chosen, setChosen] = useState(lastChosen);
  const [borrowed, setBorrowed] = useState<Borrowed>();
  const lender = site?.contentFiles.find(({ file }) => file === borrowed?.file);
  return (
    <div className="site-preview">
      <header>
        <div role="group" aria-label="Width of the preview">
          {(Object.keys(widths) as (typeof chosen)[]).map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={name === chosen}
              onClick={() => setChosen((lastChosen = name))}
            >
              {name}
            </button>
          ))}
        </div>
        <p role="status">
          {lender && borrowed ? (
            <button
              type="button"
              onClick={() => {
                location.hash = hashOf(editor.collections, lender.file) ?? '';
                setTimeout(() => void openField(borrowed.key), 300);
              }}
            >
              Edit these words in {titleOf(lender)}
            </button>
          ) : (
            'Click any words to edit them'
          )}
        </p>
      </header>
      <iframe
        title="The page"
        srcDoc="<!doctype html>"
        style={{ '--width': widths[chosen] } as object}
        onLoad={({ currentTarget }) => setFrame(currentTarget.contentDocument)}
      />
      {site && frame && <Page {...props} {...{ site, frame }} onBorrowed={setBorrowed} />}
    </div>
  );
}
