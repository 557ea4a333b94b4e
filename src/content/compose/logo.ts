import { z } from 'zod';
import type { SiteContext } from './site-context';
import { composePicture } from '../images/picture';
import { logoPath } from '../brand/stand-in-logo';

/** The firm's own image, or else the outline of the placeholder logo. */
export const logo = z.object({
  outline: z.string().optional(),
  /** In a format that mail programs show. */
  src: z.string().optional(),
  srcSet: z.string().optional(),
  /** Width divided by height. */
  aspect: z.number(),
  /** Set if the picture spells out the firm's name. */
  hasName: z.boolean(),
});
export type Logo = z.infer<typeof logo>;

export function composeLogo({ site, images }: SiteContext): Logo {
  if (!site.logo) return { outline: logoPath, aspect: 1, hasName: false };
  const { src, srcSet, sources, width = 1, height = 1 } = composePicture(site.logo, '', images);
  return {
    src: srcSet?.split(' ')[0] ?? src,
    srcSet: sources?.at(-1)?.srcSet,
    aspect: Number((width / height).toFixed(3)),
    hasName: Boolean(site.logoHasName),
  };
}
