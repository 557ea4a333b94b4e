import createCache from '@emotion/cache';
import { CacheProvider } from '@emotion/react';
import { startTransition } from 'react';
import { createRoot } from 'react-dom/client';
import { entriesOf } from '../../content/schema/kind';
import { siteKind } from '../../content/schema/site';
import { sharedValues } from '../../content/values';
import type { PreviewProps } from '../decap';
import { plainName } from '../files';
import { findingImages } from '../finding-images';
import type { ControlSource } from '../widgets/control';
import { revealOnOpening } from '../widgets/form/open-form';
import { lendersTo, type Borrowed, type Lender } from './elsewhere';
import { passagesIn, type Passage } from './match';
import { linkToForm } from './point';
import { NoPreview, SitePreview } from './SitePreview';
import { Widths } from './Widths';

interface Mounted {
  draw(props: PreviewProps): void;
  unmount(): void;
}

function mount(element: HTMLElement, source: ControlSource): Mounted {
  const root = createRoot(element);
  const cache = createCache({ key: 'css', container: element.ownerDocument.head });
  const loading = source.saved();
  const closing = new AbortController();
  const { signal } = closing;
  let passages: Passage[] = [];
  let lenders: Lender[] | undefined;
  let findLenders = (): Lender[] | undefined => undefined;

  // The bar stands outside the frame, whose width it sets.
  const bar = document.createElement('div');
  element.ownerDocument.defaultView?.frameElement?.before(bar);
  const barRoot = createRoot(bar);
  function drawBar(borrowed?: Borrowed): void {
    const form = borrowed && source.formOf(borrowed.file);
    barRoot.render(
      <Widths>
        {form && (
          <a
            href={form.hash}
            onClick={() => revealOnOpening(plainName(borrowed.file), borrowed.key)}
          >
            Edit these words in {form.name}
          </a>
        )}
      </Widths>,
    );
  }
  drawBar();
  linkToForm(
    element,
    // Worked out when first wanted, so that a site of many posts opens no slower.
    {
      passages: () => passages,
      lenders: () => (lenders ??= findLenders()) ?? [],
      onBorrowed: drawBar,
    },
    signal,
  );

  // The preview is a picture of the page: its links and forms lead nowhere.
  for (const type of ['click', 'submit']) {
    element.addEventListener(type, (event) => event.preventDefault());
  }

  async function draw({ entry, getAsset }: PreviewProps): Promise<void> {
    const { contentFiles: saved } = await loading;
    if (signal.aborted) return;
    const unsaved = { file: source.fileOf(entry), data: entry.get('data').toJS() };
    const [site] = entriesOf(
      siteKind,
      saved.flatMap((contentFile) => contentFile.entry ?? []),
    );
    const values = site ? sharedValues(site.record) : new Map<string, string>();
    passages = passagesIn(unsaved.data, values);
    findLenders = () => lendersTo(unsaved.file, saved, values);
    const images = {
      get: (address: string) => ({ src: String(findingImages(getAsset)(address)) }),
    };
    // A transition gives way to the next keystroke.
    startTransition(() =>
      root.render(
        <CacheProvider value={cache}>
          <SitePreview unsaved={unsaved} saved={saved} images={images} />
        </CacheProvider>,
      ),
    );
  }

  return {
    draw: (props) =>
      void draw(props).catch(
        (error: unknown) => !signal.aborted && root.render(<NoPreview error={error} />),
      ),
    unmount() {
      closing.abort();
      barRoot.unmount();
      bar.remove();
      root.unmount();
    },
  };
}

interface Template {
  element?: HTMLElement;
  site?: Mounted;
  [method: string]: unknown;
}

/** A component for Decap's React, which holds a root of the site's own. */
export function previewTemplate(source: ControlSource): unknown {
  return window.createClass<PreviewProps, Template>({
    componentDidMount() {
      this.site = this.element && mount(this.element, source);
      this.site?.draw(this.props);
    },
    componentDidUpdate() {
      this.site?.draw(this.props);
    },
    componentWillUnmount() {
      this.site?.unmount();
    },
    render() {
      return window.h('div', { ref: (element: HTMLElement) => void (this.element = element) });
    },
  });
}
