import { css, type SerializedStyles } from '@emotion/react';
import type { ReactElement } from 'react';
import type { ViewOf } from '../content/compose/view';
import type { Impact } from '../content/schema/sections';
import { card, columns, pile } from '../theme/layout';
import { palette } from '../theme/palette';
import { quiet, screenReadersOnly, small } from '../theme/text';
import { media, space } from '../theme/tokens';
import { Tag } from '../ui/Tag';
import { useChrome } from './chrome';
import { Frame } from './Frame';

const tone = (background: string, color: string): SerializedStyles =>
  css({ background, color, borderColor: background });

const tones: Record<Impact, SerializedStyles> = {
  Critical: tone(palette.critical, palette.white),
  High: tone(palette.high, palette.ink),
  Medium: tone(palette.medium, palette.ink),
};

function ImpactTag({ impact }: { impact: Impact }): ReactElement {
  const { labels } = useChrome();
  return (
    <p>
      <span css={screenReadersOnly}>{labels.impact} </span>
      <Tag css={tones[impact]}>{labels[impact]}</Tag>
    </p>
  );
}

const threat = css(card, columns(media.tablet, '5.5rem 4fr 6fr', space(3, 6)), {
  alignItems: 'baseline',
});

export function Threats(section: ViewOf<'threats'>): ReactElement {
  return (
    <Frame section={section} split>
      <ul css={pile(3)}>
        {section.items.map(({ impact, title, description }, index) => (
          <li key={index} css={threat}>
            <ImpactTag impact={impact} />
            <h3>{title}</h3>
            <p css={[small, quiet]}>{description}</p>
          </li>
        ))}
      </ul>
    </Frame>
  );
}
