import { css } from '@emotion/react';
import type { ReactElement } from 'react';
import type { HeroView } from '../../../content/compose/view';
import { columns, container, notPrinted, row, stack } from '../../../design/theme/layout';
import { signals } from '../../../lib/palette';
import { lead } from '../../../design/theme/text';
import {
  color,
  fluid,
  font,
  headerHeight,
  media,
  radius,
  space,
} from '../../../design/theme/tokens';
import { Artwork } from '../../../design/ui/Artwork';
import { useChrome } from '../../../design/ui/chrome';
import { Glyph, glyphs } from '../../../design/ui/Icon';
import { Text } from '../../../design/ui/Text';
import type { EmergencyWords } from '../schema';

const opening = css(container, stack(0), {
  gap: fluid(7, 14),
  paddingBlock: `calc(${headerHeight} + ${fluid(2, 10)}) ${fluid(10, 18)}`,
  [media.print]: { gap: space(4), paddingBlock: 0 },
});

const call = css(stack(0), {
  gap: fluid(3, 4),
  padding: `${fluid(7, 12)} ${fluid(4, 12)} ${fluid(5, 7)}`,
  background: signals.critical,
  color: signals.white,
  // The border outlines the link in forced-colours mode and in print.
  border: `2px solid ${signals.critical}`,
  borderRadius: radius,
  fontSize: fluid(4, 6),
  fontWeight: 600,
  ':hover': { borderColor: signals.white },
  svg: { inlineSize: '1.3em', blockSize: '1.3em' },
  [media.print]: { gap: space(2), padding: space(3, 5, 1), background: 'none', color: color.alarm },
});

// As wide as the screen allows, on one line.
const number = css({
  alignSelf: 'start',
  font: `400 min(11.5vw - .45rem,8.75rem)/1.1 ${font.heading}`,
  letterSpacing: '-.02em',
  [media.print]: { fontSize: '5.5rem' },
});

const beneath = css(columns(media.tablet, '1fr 1fr', fluid(6, 16)), {
  alignItems: 'end',
  [media.print]: { gap: space(8) },
});

// Small and last, so that it never competes with the hotline.
const withPicture = columns(media.desktop, '5fr 5fr 2fr', fluid(6, 12));
const artwork = css(notPrinted, { maxInlineSize: '12rem' });

const heading = css({ fontSize: fluid(8, 14), [media.print]: { fontSize: '2.1rem' } });
const plainOnPaper = css({ [media.print]: { fontSize: '1rem' } });

const warning = css(stack(1), {
  borderInlineStart: `2px solid ${color.alarm}`,
  paddingInlineStart: fluid(4, 6),
  h2: { font: `600 1.15em/1.35 ${font.text}`, letterSpacing: 0, color: color.alarm },
});

interface Props {
  hero: HeroView;
  words: EmergencyWords;
}

/** The hotline comes before the heading, for the eye, the keyboard and a screen reader alike. */
export function Opening({ hero, words }: Props): ReactElement {
  const { hotline } = useChrome();
  return (
    <div data-surface="ink">
      <div css={opening}>
        <a href={hotline.link} css={call}>
          <span css={row(2.5)}>
            <Glyph path={glyphs.handset} />
            {words.call}
          </span>{' '}
          <bdi dir="ltr" css={number}>
            {hotline.label}
          </bdi>
        </a>
        <div css={[beneath, hero.picture && withPicture]}>
          <div css={stack(2)}>
            <Text as="h1" css={heading}>
              {hero.heading}
            </Text>
            <Text css={[lead, plainOnPaper]}>{hero.lead}</Text>
          </div>
          <div css={warning}>
            <Text as="h2">{words.warning.heading}</Text>
            <Text>{words.warning.text}</Text>
          </div>
          {hero.picture && <Artwork picture={hero.picture} sizes="12rem" eager css={artwork} />}
        </div>
      </div>
    </div>
  );
}
