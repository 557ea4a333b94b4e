import { css } from '@emotion/react';
import type { ReactElement } from 'react';
import type { PictureView } from '../../content/images/picture';
import { Picture } from './Picture';

// Never cropped, and never taller than the square that a drawing would fill.
const whole = css({
  containerType: 'inline-size',
  img: { inlineSize: '100%', maxBlockSize: '100cqi', objectFit: 'contain' },
});

interface Props {
  picture: PictureView;
  sizes: string;
  eager?: boolean;
  className?: string;
}

/** A picture in a drawing's place. It has the same class, so that a layout sizes both alike. */
export function Artwork({ className = '', ...picture }: Props): ReactElement {
  return (
    <div className={`drawing ${className}`} css={whole}>
      <Picture {...picture} />
    </div>
  );
}
