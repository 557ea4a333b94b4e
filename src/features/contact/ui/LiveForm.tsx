import { submitEnquiry } from '#submit-enquiry';
import {
  closeSnackbar,
  enqueueSnackbar,
  SnackbarProvider,
  type CustomContentProps,
} from 'notistack';
import { forwardRef, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import type { PageView } from '../../../content/compose/view';
import { textLink } from '../../../design/theme/text';
import { headerHeight, media, space } from '../../../design/theme/tokens';
import { Glyph, glyphs } from '../../../design/ui/Icon';
import { prepareProof } from '../../../lib/proof-of-work';
import type { ContactData } from '../compose';
import type { FormValues, Submission } from '../rules';
import { readArrival } from './arrival';
import { ContactMain } from './ContactMain';
import { EnquiryForm } from './EnquiryForm';
import { KeepText } from './KeepText';
import { Notice, type Outcome } from './Notice';
import { TakeBrief } from './TakeBrief';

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
function revealFailure(notice: HTMLElement): void {
  notice.scrollIntoView({ block: 'nearest' });
  const button = document.querySelector('#enquiry-send');
  const [above, below] = [notice.getBoundingClientRect(), button?.getBoundingClientRect()];
  const isCovered =
    below &&
    below.top < above.bottom &&
    below.bottom > above.top &&
    below.left < above.right &&
    below.right > above.left;
  if (isCovered) button?.scrollIntoView({ block: 'end' });
}

/** The form with its scripts: it sends without leaving the page and answers in a notice. */
function LiveForm({ contact }: { contact: ContactData }): ReactElement {
  const { form: copy, mail } = contact;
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
    const submission = await submitEnquiry({ ...values, ...readArrival() }, contact);
    if (submission.status === 'sent') enqueueSnackbar(notice(submission));
    if (submission.status === 'failed') {
      enqueueSnackbar(notice({ ...submission, values }), {
        persist: true,
        onEntered: revealFailure,
      });
    }
    return submission;
  }

  return (
    <SnackbarProvider
      Components={components}
      autoHideDuration={20_000}
      anchorOrigin={{ vertical: 'top', horizontal: 'right' }}
    >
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
        <KeepText services={copy.services} />
        <TakeBrief copy={copy} />
      </EnquiryForm>
    </SnackbarProvider>
  );
}

export const LiveContact = ({ page }: { page: PageView<ContactData> }): ReactElement => (
  <ContactMain page={page}>
    {(contact) => (
      <div css={placing} onFocus={contact.mail ? undefined : prepareProof}>
        <LiveForm contact={contact} />
      </div>
    )}
  </ContactMain>
);
