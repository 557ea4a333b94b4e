import { Component, type ReactElement, type ReactNode } from 'react';
import type { PageView } from '../../content/compose/view';
import type { Images } from '../../content/images/picture';
import { surfaceColors } from '../../design/theme/surfaces';
import { space } from '../../design/theme/tokens';
import type { ContentFile } from '../../engine/read/entry';
import { IdleForm, previewOf } from '../../features/previews';
import { withSlots } from '../../features/slots';
import { composePreview } from './compose';
import { previewFontStyles } from './fonts';

interface Props {
  unsaved: ContentFile;
  saved: ContentFile[];
  images?: Images;
}

function Drawn({ unsaved, saved, images }: Props): ReactElement {
  const { kind, page, siteContext } = composePreview(unsaved, saved, images);
  const Subject = previewOf(kind);
  // The fonts and the direction hang on the root of the preview's own frame.
  const speak = (element: HTMLElement | null): void => {
    if (element) Object.assign(element.ownerDocument.documentElement, page.head.html);
  };
  return (
    <div ref={speak}>
      <style>{surfaceColors(page.chrome.palette)}</style>
      <style dangerouslySetInnerHTML={{ __html: previewFontStyles(siteContext) }} />
      {withSlots(
        <Subject
          kind={kind}
          file={unsaved.file}
          page={page as PageView<never>}
          siteContext={siteContext}
        />,
        IdleForm,
      )}
    </div>
  );
}

function NoPreview({ error }: { error: unknown }): ReactElement {
  return (
    <p role="alert" css={{ padding: space(6) }}>
      The preview cannot be drawn, but your words are safe. {String(error)}
    </p>
  );
}

interface State {
  error?: unknown;
  unsaved?: ContentFile;
}

/** A file that cannot be drawn says why, and the next keystroke tries again. */
export class SitePreview extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { error };
  }

  static getDerivedStateFromProps({ unsaved }: Props, state: State): State | null {
    return unsaved === state.unsaved ? null : { unsaved, error: undefined };
  }

  override render(): ReactNode {
    return this.state.error ? <NoPreview error={this.state.error} /> : <Drawn {...this.props} />;
  }
}
