import { css } from '@emotion/react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { stack } from '../../../design/theme/layout';
import { quiet, small, textLink } from '../../../design/theme/text';
import { color, radius, space } from '../../../design/theme/tokens';
import { useChrome } from '../../../design/ui/chrome';
import { Text } from '../../../design/ui/Text';
import { fill } from '../../../lib/fill';
import type { FormCopy } from '../copy';
import { enquiryText, mailtoLink } from '../mailto';
import type { Failed, FormValues, Sent } from '../rules';

export type Outcome = Sent | (Failed & { values: FormValues });

const box = css({
  display: 'flex',
  alignItems: 'start',
  justifyContent: 'space-between',
  gap: space(4),
  padding: space(5),
  border: `1px solid ${color.control}`,
  borderInlineStart: '4px solid',
  borderRadius: radius,
});

const edges: Record<Outcome['status'], string> = { sent: color.accent, failed: color.alarm };

interface Props {
  outcome: Outcome;
  copy: FormCopy;
  /** Absent on a page without scripts. */
  onCopy?: (text: string) => Promise<void>;
  /** The button that closes it. */
  children?: ReactNode;
}

function WaysOn({
  outcome,
  copy,
  onCopy,
}: Props & { outcome: { status: 'failed' } }): ReactElement {
  const { locale } = useChrome();
  const [isCopied, setCopied] = useState(false);
  const { values, retryAfterSeconds: seconds } = outcome;
  const { link, isCut } = mailtoLink(values, copy);
  const when =
    seconds && new Intl.RelativeTimeFormat(locale).format(Math.ceil(seconds / 60), 'minute');

  async function copyAll(): Promise<void> {
    try {
      await onCopy?.(enquiryText(values, copy));
      setCopied(true);
    } catch {
      // The clipboard is blocked, so select the message for the visitor to copy.
      document.querySelector<HTMLTextAreaElement>(`textarea[id^="${copy.id}-"]`)?.select();
    }
  }

  return (
    <>
      {when && <p css={small}>{fill(copy.tryAgain, { when })}</p>}
      <p css={small}>
        <a href={link} css={textLink}>
          {copy.mailInstead}
        </a>
      </p>
      {isCut && <Text css={[small, quiet]}>{copy.mailCut}</Text>}
      {isCut && onCopy && (
        <button type="button" onClick={copyAll} css={[small, textLink, { alignSelf: 'start' }]}>
          {isCopied ? copy.copied : copy.copyAll}
        </button>
      )}
    </>
  );
}

/** What became of the enquiry. The same words show with scripts and without. */
export function Notice({ outcome, copy, onCopy, children }: Props): ReactElement {
  const { title, description } = copy[outcome.status];
  const reference = outcome.status === 'sent' ? outcome.reference : outcome.kept;
  const download = outcome.status === 'sent' && outcome.download;
  const isKept = outcome.status === 'failed' && reference;
  return (
    <div
      role="alert"
      data-status={outcome.status}
      data-surface="ink"
      css={[box, { borderInlineStartColor: edges[outcome.status] }]}
    >
      <div css={stack(1)}>
        <Text as="strong">{title}</Text>
        <Text css={[small, quiet]}>{download ? copy.noEmail : description}</Text>
        {download && (
          <a href={download} download css={[textLink, { alignSelf: 'start' }]}>
            {copy.download}
          </a>
        )}
        {isKept && <Text css={small}>{copy.kept}</Text>}
        {reference && (
          <p css={small}>
            {copy.reference} <bdi>{reference}</bdi>
          </p>
        )}
        {outcome.status === 'failed' && <WaysOn outcome={outcome} copy={copy} onCopy={onCopy} />}
      </div>
      {children}
    </div>
  );
}
