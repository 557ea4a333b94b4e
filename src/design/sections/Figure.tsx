import { css } from '@emotion/react';
import type { ReactElement } from 'react';
import type { ViewOf } from '../../content/compose/view';
import { stack } from '../theme/layout';
import { quiet, small } from '../theme/text';
import { color, space } from '../theme/tokens';
import { Picture } from '../ui/Picture';
import { Text } from '../ui/Text';
import { Frame } from './Frame';

// However tall an image is, all of it fits on a desktop's screen.
const tallestRem = 44;

const caption = css(small, quiet, {
  maxInlineSize: '38em',
  paddingInlineStart: space(4),
  borderInlineStart: `2px solid ${color.accent}`,
});

export function Figure(section: ViewOf<'image'>): ReactElement {
  const { image, heading } = section;
  const { width, height } = image;
  const fitting = width && height ? Math.ceil((tallestRem * width) / height) : Infinity;
  const widest = `${Math.max(16, Math.min(fitting, heading ? 48 : 75))}rem`;
  return (
    <Frame section={section} split={!!heading}>
      <figure
        css={[stack(5), !heading && { marginInline: 'auto' }]}
        style={{ maxInlineSize: `min(${widest},100%)` }}
      >
        <div>
          <Picture picture={image} sizes={`(min-width:${widest}) ${widest}, 100vw`} />
        </div>
        <Text as="figcaption" css={caption}>
          {section.caption}
        </Text>
      </figure>
    </Frame>
  );
}
