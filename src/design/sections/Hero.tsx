import { css } from '@emotion/react';
import type { ReactElement, ReactNode } from 'react';
import type { HeroView } from '../../content/compose/view';
import { columns, container, evenGrid, notPrinted, stack, wrap } from '../theme/layout';
import { label, lead, quiet } from '../theme/text';
import { fluid, headerHeight, leading, media, rule, space } from '../theme/tokens';
import { Artwork } from '../ui/Artwork';
import { Buttons } from '../ui/Button';
import { LineDrawing } from '../ui/LineDrawing';
import { Tag } from '../ui/Tag';
import { Text } from '../ui/Text';
import { Breadcrumbs } from './Breadcrumbs';

const opening = css({
  paddingBlock: `calc(${headerHeight} + ${fluid(10, 14)}) ${fluid(12, 18)}`,
  overflow: 'clip',
  [media.print]: { paddingBlock: space(6) },
});

const withDrawing = css(columns(media.desktop, '7fr 6fr', space(10)), { alignItems: 'center' });

const artwork = css(notPrinted, {
  inlineSize: '100%',
  maxInlineSize: '34rem',
  marginInline: 'auto',
});

const highlight = css({ borderBlockStart: rule, paddingBlockStart: space(5) });

interface Props {
  hero: HeroView;
  title: string;
  /** A further button. */
  children?: ReactNode;
}

export function Hero({ hero, title, children }: Props): ReactElement {
  const { eyebrow, heading, badges, actions, highlights, drawing, picture } = hero;
  return (
    <div data-surface="ink" css={opening}>
      <div css={[container, stack(12)]}>
        <div css={(drawing ?? picture) && withDrawing}>
          <div css={stack(6)}>
            <Breadcrumbs hero={hero} title={title} />
            {eyebrow && <p css={label}>{eyebrow}</p>}
            <Text
              as="h1"
              css={{
                fontSize: highlights ? fluid(11.5, 21) : fluid(10, 17),
                lineHeight: leading(1.04),
              }}
            >
              {heading}
            </Text>
            <Text css={lead}>{hero.lead}</Text>
            {badges && (
              <p css={wrap(2)}>
                {badges.map((badge, index) => (
                  <Tag key={index}>{badge}</Tag>
                ))}
              </p>
            )}
            {(actions || children) && (
              <div css={{ marginBlockStart: space(3) }}>
                <Buttons actions={actions ?? []}>{children}</Buttons>
              </div>
            )}
          </div>
          {picture && <Artwork picture={picture} sizes="min(90vw, 34rem)" eager css={artwork} />}
          {drawing && (
            <LineDrawing
              {...drawing}
              labels={hero.drawingLabels}
              className="traced"
              css={artwork}
            />
          )}
        </div>
        {highlights && (
          <ul css={evenGrid(highlights.length, 3, `${space(5)} ${fluid(6, 12)}`)}>
            {highlights.map(({ title, description }, index) => (
              <li key={index} css={highlight}>
                <Text as="strong">{title}</Text>
                <Text css={quiet}>{description}</Text>
              </li>
            ))}
          </ul>
        )}
      </div>
    </div>
  );
}
