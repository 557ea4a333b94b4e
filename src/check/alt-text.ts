import type { FieldFault } from '../content/problem';
import type { Entry } from '../content/schema/kind';

interface Pictured {
  image?: string;
  alt?: string;
  hero?: Pictured;
}

const message = 'Screen readers will skip this image. Say what it shows in "alt".';

const warningsAt = (path: string[], { image, alt }: Pictured = {}): FieldFault[] =>
  image && !alt ? [{ path: [...path, 'image'], message, warning: 'alt text' }] : [];

/** For the pictures that are optional, whose alt text no schema can require. */
export function altTextWarnings({ record }: Entry): FieldFault[] {
  const page = record as Pictured;
  return [...warningsAt([], page), ...warningsAt(['hero'], page.hero)];
}
