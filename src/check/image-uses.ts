import { join } from 'node:path';
import { imageKey } from '../content/images/picture';
import { fillValues } from '../content/values';
import type { ContentFile } from '../engine/read/entry';
import type { Content } from '../engine/read/load';
import { referencesIn, type Reference } from '../engine/references';
import { valuesIn } from '../content/values';

export interface ImageUse {
  /** The content file that shows it, and where. */
  file: string;
  reference: Reference;
  address: string;
  /** Where the image lies on disk. */
  path: string;
}

// Parsing Markdown is most of a check's work, so it is not repeated for a page with no image.
const mayShowImage = ({ body, copy }: ContentFile): boolean =>
  body.includes('![') || copy.some(({ kind, text }) => kind === 'image' || text.includes('!['));

/** Every reference to a file in content/images/. */
export function imageUses(
  directory: string,
  content: Content,
  contentFiles = content.contentFiles,
): ImageUse[] {
  const paths = new Map(content.images.map((route) => [imageKey(route), join(directory, route)]));
  const values = valuesIn(content.entries);

  return contentFiles.filter(mayShowImage).flatMap((contentFile) =>
    referencesIn(contentFile).flatMap((reference) => {
      const address = imageKey(fillValues(reference.text, values));
      const path = reference.role === 'image' && paths.get(address);
      return path ? [{ file: contentFile.file, reference, address, path }] : [];
    }),
  );
}
