import type { ReactElement } from 'react';
import type { PictureView } from '../../content/images/picture';

interface Props {
  /** From `composePicture`. */
  picture: PictureView;
  /** How wide it is drawn, so that the browser fetches a fitting file. */
  sizes: string;
  /** For an image that shows without scrolling. */
  eager?: boolean;
}

export function Picture({ picture, sizes, eager }: Props): ReactElement {
  const { sources, alt, ...facts } = picture;
  const img = (
    // `loading` and `sizes` come first, or some browsers start to fetch as React sets `src`.
    <img
      loading={eager ? undefined : 'lazy'}
      decoding="async"
      sizes={sources && sizes}
      {...facts}
      alt={alt}
      css={{ display: 'block', maxInlineSize: '100%', blockSize: 'auto' }}
    />
  );
  if (!sources) return img;
  return (
    <picture>
      {sources.map((source) => (
        <source key={source.srcSet} sizes={sizes} {...source} />
      ))}
      {img}
    </picture>
  );
}
