import { css } from '@emotion/react';
import type { ReactElement } from 'react';
import type { ViewOf } from '../../content/compose/view';
import { columns, container, stack } from '../theme/layout';
import { label, lead } from '../theme/text';
import { fluid, media } from '../theme/tokens';
import { Buttons } from '../ui/Button';
import { Picture } from '../ui/Picture';
import { Text } from '../ui/Text';
import { band } from './Frame';

const halves = css(container, columns(media.desktop, '1fr 1fr', fluid(10, 20)), {
  alignItems: 'center',
  h2: { fontSize: fluid(8, 11) },
});

export function PictureText(section: ViewOf<'pictureText'>): ReactElement {
  const { id, surface, eyebrow, heading, intro, text, image, layout, action } = section;
  return (
    <section
      id={section.englishId}
      data-surface={surface}
      data-waits=""
      aria-labelledby={id}
      css={band}
    >
      <div css={halves}>
        <div css={stack(5)}>
          <Text css={label}>{eyebrow}</Text>
          <Text as="h2" id={id}>
            {heading}
          </Text>
          <Text css={lead}>{intro}</Text>
          <div className="prose" dangerouslySetInnerHTML={{ __html: text.html }} />
          {action && <Buttons actions={[action]} />}
        </div>
        <div
          css={{
            img: { marginInline: 'auto' },
            [media.desktop]: { order: layout === 'picture-first' ? -1 : 0 },
          }}
        >
          <Picture picture={image} sizes="(min-width:64em) 35rem, 100vw" />
        </div>
      </div>
    </section>
  );
}
