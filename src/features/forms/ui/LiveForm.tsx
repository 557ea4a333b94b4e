import { submitEnquiry } from '#submit-enquiry';
import { SnackbarProvider, useSnackbar, type CustomContentProps } from 'notistack';
import { forwardRef, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { textLink } from '../../../design/theme/text';
import { headerHeight, media, space } from '../../../design/theme/tokens';
import { Glyph, glyphs } from '../../../design/ui/Icon';
import { prepareProof } from '../../../lib/proof-of-work';
import type { LiveFormData } from '../compose-section';
import type { FormValues, Submission } from '../rules';
import { readArrival } from './arrival';
import { EnquiryForm } from './EnquiryForm';
import { KeepText } from './KeepText';
import { Notice, type Outcome } from './Notice';

const noticeFrame = {
  inlineSize: '26rem',
  maxInlineSize: '100%',
  // On a small screen it scrolls, which leaves room under it for the button that tries again.
  maxBlockSize: `calc(100vh - ${headerHeight} - 7rem)`,
  '@supports (height: 1svh)': { maxBlockSize: `calc(100svh - ${headerHeight} - 7rem)` },
  overflowY: 'auto',
} as const;

// The notice brings its own look; notistack only places, stacks and times it.
const Bare = forwardRef<HTMLDivElement, CustomContentProps>(function Bare({ message }, ref) {
  return (
    <div ref={ref} css={noticeFrame}>
      {message}
    </div>
  );
});

const components = { default: Bare };

const placing = {
  '.notistack-SnackbarContainer': {
    // Under the header, because at the foot of a phone it would cover the button that tries again.
    insetBlockStart: `calc(${headerHeight} + 14px)`,
    // A failure stays until it is closed. On a wide screen it would hide the hotline's card.
    '&:has([data-status=failed])': {
      [media.desktop]: {
        position: 'static',
        alignItems: 'start',
        marginBlockStart: space(4),
        overflowX: 'clip',
      },
    },
  },
} as const;

/** Brings the notice into view, and the Send button out from under it. */
function revealFailure(notice: HTMLElement, formId: string): void {
  notice.scrollIntoView({ block: 'nearest' });
  const button = document.getElementById(`${formId}-send`);
  const [above, below] = [notice.getBoundingClientRect(), button?.getBoundingClientRect()];
  const isCovered =
    below &&
    below.top < above.bottom &&
    below.bottom > above.top &&
    below.left < above.right &&
    below.right > above.left;
  if (isCovered) button?.scrollIntoView({ block: 'end' });
}

interface Props {
  data: LiveFormData;
  /** Called when the server says that the form has closed. */
  onClosed?: () => void;
  children?: ReactNode;
}

function Sending({ data, onClosed, children }: Props): ReactElement {
  const { form: copy, mail } = data;
  const { enqueueSnackbar, closeSnackbar } = useSnackbar();
  const [hasScripts, setHasScripts] = useState(false);
  useEffect(() => setHasScripts(true), []);

  const notice = (outcome: Outcome): ReactNode => (
    <Notice outcome={outcome} copy={copy} onCopy={(text) => navigator.clipboard.writeText(text)}>
      <button
        type="button"
        aria-label={copy.dismiss}
        onClick={() => closeSnackbar()}
        css={{ padding: 12, margin: -12 }}
      >
        <Glyph path={glyphs.close} />
      </button>
    </Notice>
  );

  async function send(values: FormValues): Promise<Submission> {
    const submission = await submitEnquiry({ ...values, ...readArrival() }, data);
    if (submission.status === 'closed') onClosed?.();
    if (submission.status === 'sent') {
      const next = !submission.download && copy.thankYouPage;
      // Once the form has been emptied, so that leaving brings no warning and Back finds no text.
      if (next) setTimeout(() => location.assign(next));
      else enqueueSnackbar(notice(submission), { persist: Boolean(submission.download) });
    }
    if (submission.status === 'failed') {
      enqueueSnackbar(notice({ ...submission, values }), {
        persist: true,
        onEntered: (element) => revealFailure(element, copy.id),
      });
    }
    return submission;
  }

  return (
    <>
      {/* In direct mode there is no server to take an ordinary post. */}
      {mail && !hasScripts && (
        <noscript>
          {copy.needsScripts}{' '}
          <a href={`mailto:${copy.email}`} css={textLink}>
            {copy.email}
          </a>
        </noscript>
      )}
      <EnquiryForm
        copy={copy}
        send={send}
        onAttempt={() => closeSnackbar()}
        waiting={mail && !hasScripts}
      >
        <KeepText copy={copy} />
        {children}
      </EnquiryForm>
    </>
  );
}

/** Any form with its scripts: it sends without leaving the page and answers in a notice. */
export const LiveForm = (props: Props): ReactElement => (
  // The first focus comes before React does, so typing starts the proof too.
  <div css={placing} {...(!props.data.mail && { onFocus: prepareProof, onInput: prepareProof })}>
    <SnackbarProvider
      Components={components}
      autoHideDuration={20_000}
      anchorOrigin={{ vertical: 'top', horizontal: 'right' }}
    >
      <Sending {...props} />
    </SnackbarProvider>
  </div>
);
