import type { ReactElement, ReactNode } from 'react';
import { FooterSlot } from '../../../design/layout/footer-slot';
import { columns, notPrinted, stack } from '../../../design/theme/layout';
import { quiet, textLink } from '../../../design/theme/text';
import { fluid, media, space } from '../../../design/theme/tokens';
import { useChrome } from '../../../design/ui/chrome';
import { Text } from '../../../design/ui/Text';
import { feedRoute } from '../../../lib/feed-route';
import { SubscribeForm } from './SubscribeForm';

function NewsletterBox({ className }: { className?: string }): ReactElement {
  const { newsletter, newsletterOpen } = useChrome();
  return (
    <div
      css={[columns(media.desktop, '1fr 1fr', `${space(4)} ${fluid(8, 16)}`), notPrinted]}
      className={className}
    >
      <div css={stack(1)}>
        <h2 id="newsletter" css={{ fontSize: fluid(6, 7) }}>
          {newsletter.heading}
        </h2>
        <Text css={quiet}>{newsletter.text}</Text>
      </div>
      {newsletterOpen ? (
        <SubscribeForm words={newsletter} />
      ) : (
        <p css={{ alignSelf: 'end' }}>
          {newsletter.unavailable}{' '}
          <a href={feedRoute} css={textLink}>
            {newsletter.feed}
          </a>
        </p>
      )}
    </div>
  );
}

/** Wrap every page in this, to put the newsletter form in its footer. */
export const withNewsletterBox = (page: ReactNode): ReactElement => (
  <FooterSlot.Provider value={NewsletterBox}>{page}</FooterSlot.Provider>
);
