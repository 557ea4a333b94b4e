import { css } from '@emotion/react';
import type { ReactElement } from 'react';
import type { ViewOf } from '../../content/compose/view';
import { evenRows, stack } from '../theme/layout';
import { display, quiet, small } from '../theme/text';
import { color, fluid, media, rule, space } from '../theme/tokens';
import { Picture } from '../ui/Picture';
import { Text } from '../ui/Text';
import { Frame } from './Frame';

// Most logos are drawn for a light page, so the tile is light on any background.
const tile = css(stack(1), {
  position: 'relative',
  padding: fluid(4, 6),
  border: rule,
  textAlign: 'center',
  '&[data-surface]': { background: color.raised },
  'a::after': { content: '""', position: 'absolute', inset: 0 },
  ':has(a):hover': { borderColor: color.accent },
});

const mark = css({
  display: 'grid',
  placeItems: 'center',
  minBlockSize: space(18),
  marginBlockEnd: space(2),
  img: { inlineSize: space(44), blockSize: space(18), objectFit: 'contain' },
});

export function Logos(section: ViewOf<'logos'>): ReactElement {
  const { length } = section.items;
  const tiles = css({
    display: 'grid',
    gridTemplateColumns: 'repeat(12,minmax(0,1fr))',
    gap: 'min(2vw,1rem)',
    ...evenRows(length, 2),
    [media.desktop]: evenRows(length, length % 6 === 0 ? 6 : 4),
  });
  return (
    <Frame section={section}>
      <ul css={tiles}>
        {section.items.map(({ name, note, link, image }, index) => (
          <li key={index} data-surface="paper" css={tile}>
            {image && (
              <div css={mark}>
                <Picture picture={image} sizes="11rem" />
              </div>
            )}
            <p
              css={
                image ? [small, { fontWeight: 600 }] : [display(5.5, 7), { marginBlock: 'auto' }]
              }
            >
              {link ? <a href={link}>{name}</a> : name}
            </p>
            <Text css={[small, quiet]}>{note}</Text>
          </li>
        ))}
      </ul>
    </Frame>
  );
}
