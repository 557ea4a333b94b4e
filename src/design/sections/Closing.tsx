import { css } from '@emotion/react';
import type { ReactElement } from 'react';
import type { Closing as ClosingRecord } from '../../content/schema/pages';
import { container, notPrinted, stack } from '../theme/layout';
import { lead } from '../theme/text';
import { color, fluid, leading, media, space } from '../theme/tokens';
import { Buttons } from '../ui/Button';
import { useChrome } from '../ui/chrome';
import { Text } from '../ui/Text';
import { band } from './Frame';
import { Figures } from './Stats';

const invitation = css({ display: 'flex', alignItems: 'center', gap: space(16) });

const seal = css({
  display: 'none',
  inlineSize: '19rem',
  marginInlineStart: 'auto',
  [media.desktop]: { display: 'block' },
});

/** The company's mark, drawn as a plan inside a compass ring. */
function Seal(): ReactElement {
  const { outline, src, hasName } = useChrome().logo;
  return (
    <svg viewBox="-6 -6 36 36" className="drawing" css={seal} aria-hidden>
      <circle cx="12" cy="12" r="17.5" className="dots" />
      <circle cx="12" cy="12" r="15.5" className="faint" />
      <path d="M12-6v36M-6 12h36" className="faint" />
      {outline && <path d={outline} className="mark" fill={color.raised} />}
      {src && !hasName ? (
        <image href={src} x="4" y="4" width="16" height="16" />
      ) : (
        <circle cx="12" cy="12" r=".5" className="goal" />
      )}
    </svg>
  );
}

export function Closing({ heading, text, actions, stats }: ClosingRecord): ReactElement {
  return (
    <section
      data-surface="ink"
      data-waits=""
      aria-label={heading}
      css={[band, notPrinted]}
      data-search-ignore
    >
      <div css={[container, stack(16)]}>
        <div css={invitation}>
          <div css={[stack(6), { flex: '0 1 44rem' }]}>
            <Text as="h2" css={{ fontSize: fluid(9, 16), lineHeight: leading(1.06) }}>
              {heading}
            </Text>
            <Text css={[lead, { marginBlockEnd: space(3) }]}>{text}</Text>
            <Buttons actions={actions} />
          </div>
          <Seal />
        </div>
        {stats && <Figures items={stats} across={4} />}
      </div>
    </section>
  );
}
