import { css } from '@emotion/react';
import type { ReactElement, ReactNode } from 'react';
import type { Surface } from '../../content/schema/sections';
import { columns, container, stack } from '../theme/layout';
import { label, quiet } from '../theme/text';
import { fluid, media, space } from '../theme/tokens';
import { Text } from '../ui/Text';

export const band = css({
  paddingBlock: fluid(16, 28),
  [media.print]: { paddingBlock: space(8) },
});

// Browsers keep a heading with what follows it only in ordinary flow.
const flowsInPrint = css({
  [media.print]: { display: 'block', '>header': { marginBlockEnd: space(6) } },
});

const above = css(stack(0), { gap: fluid(9, 14), header: { maxInlineSize: '46rem' } });

const beside = css(columns(media.desktop, '4fr 8fr', `${fluid(9, 14)} ${fluid(8, 16)}`), {
  alignItems: 'start',
  [media.desktop]: {
    '>header': { position: 'sticky', insetBlockStart: space(26) },
    '>header h2': { fontSize: fluid(8, 11) },
  },
});

interface Props {
  section: {
    id?: string;
    englishId?: string;
    surface: Surface;
    eyebrow?: string;
    heading?: string;
    intro?: string;
  };
  /** Sets the heading beside the content on a wide screen. */
  split?: boolean;
  /** Shown under the heading. */
  aside?: ReactNode;
  children: ReactNode;
}

/** A section's background, spacing and heading. */
export function Frame({ section, split, aside, children }: Props): ReactElement {
  const { id, englishId, surface, eyebrow, heading, intro } = section;
  const Band = heading ? 'section' : 'div';
  return (
    <Band id={englishId} data-surface={surface} data-waits="" aria-labelledby={id} css={band}>
      <div css={[container, split ? beside : above, flowsInPrint]}>
        {(split || eyebrow || heading || intro) && (
          <header css={stack(4)}>
            {eyebrow && <p css={label}>{eyebrow}</p>}
            <Text as="h2" id={id}>
              {heading}
            </Text>
            <Text css={[quiet, { maxInlineSize: '38em' }]}>{intro}</Text>
            {aside}
          </header>
        )}
        {children}
      </div>
    </Band>
  );
}

/** The 01, 02, 03 of an item. */
export const ordinal = (index: number): string => String(index + 1).padStart(2, '0');
