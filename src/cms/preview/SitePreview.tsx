import { Component, type ReactElement, type ReactNode } from 'react';
import { ContactPage } from '../../contact/form/ContactPage';
import { EnquiryForm } from '../../contact/form/EnquiryForm';
import type { Images } from '../../content/images/picture';
import type { Reading } from '../../content/read/entry';
import { Page } from '../../layout/Page';
import { space } from '../../theme/tokens';
import { button } from '../../ui/Button';
import { composePreview, type Draft } from './compose';
import { Emails } from './Emails';

interface Props {
  draft: Draft;
  saved: Reading[];
  images?: Images;
}

function Drawn({ draft, saved, images }: Props): ReactElement {
  const { kind, page, library } = composePreview(draft, saved, images);
  if (kind === 'emails') return <Emails library={library} />;
  if (page.contact) {
    return (
      <ContactPage page={page}>{({ form }) => <EnquiryForm copy={form} waiting />}</ContactPage>
    );
  }
  const back = page.goBack && <span css={button.secondary}>{page.goBack}</span>;
  return <Page page={page} heroButton={back} />;
}

export function NoPreview({ error }: { error: unknown }): ReactElement {
  return (
    <p role="alert" css={{ padding: space(6) }}>
      The preview cannot be drawn, but your words are safe. {String(error)}
    </p>
  );
}

interface State {
  error?: unknown;
  draft?: Draft;
}

/** A draft that cannot be drawn says why, and the next keystroke tries again. */
export class SitePreview extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { error };
  }

  static getDerivedStateFromProps({ draft }: Props, state: State): State | null {
    return draft === state.draft ? null : { draft, error: undefined };
  }

  override render(): ReactNode {
    return this.state.error ? <NoPreview error={this.state.error} /> : <Drawn {...this.props} />;
  }
}
