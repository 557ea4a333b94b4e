import { drawings } from '../drawings';
import type { DrawingName } from '../drawings/names';
import { composePicture, type Images } from '../images/picture';
import type { HeroView } from './view';

/** What an opening shows beside its words, as written. */
interface Art {
  image?: string;
  alt?: string;
  drawing?: DrawingName;
}

/** A picture takes the drawing's place, so that a kind's usual drawing gives way to it. */
export const composeArt = (
  { image, alt, drawing }: Art,
  images?: Images,
): Pick<HeroView, 'picture' | 'drawing'> =>
  image
    ? { picture: composePicture(image, alt, images) }
    : { drawing: drawing && drawings[drawing] };

/** An entry's own picture or drawing, or else its list's picture, or else the `usual` drawing. */
export function artOf(
  { hero, drawing }: { hero?: Art; drawing?: DrawingName },
  list: Art | undefined,
  usual: DrawingName | undefined,
): Art {
  if (hero?.image || drawing) return { ...hero, drawing };
  return { image: list?.image, alt: list?.alt, drawing: usual };
}
