export interface ImageSource {
  type: string;
  srcSet: string;
  media?: string;
}

/** The rendered files of one image. Only `src` is needed to show it. */
export interface ImageFacts {
  src: string;
  srcSet?: string;
  width?: number;
  height?: number;
  /** Newer formats, best first. */
  sources?: ImageSource[];
}

/** Finds an image by its address, such as /images/our team.jpg. A Map will do. */
export interface Images {
  get(address: string): ImageFacts | undefined;
}

export interface PictureView extends ImageFacts {
  alt: string;
}

export const pictureExtension = /\.(?:avif|gif|jpe?g|png|svg|webp)$/i;

/** Normalises an address: decodes percent-encoding and composes accents (NFC). */
export function imageKey(address: string): string {
  const undo = (run: string): string => {
    try {
      return decodeURIComponent(run);
    } catch {
      return run;
    }
  };
  return address.replace(/(%[\da-f]{2})+/gi, undo).normalize();
}

export function composePicture(address = '', alt = '', images?: Images): PictureView {
  return { ...(images?.get(imageKey(address)) ?? { src: address }), alt };
}
