import { imageKey } from '../content/images/picture';
import { fileProblem, type Problem } from '../content/problem';
import type { Entry } from '../content/schema/kind';
import { resolveLink } from '../content/values';
import type { Reading } from '../engine/read/entry';
import type { Content } from '../engine/read/load';
import { originalsIn, ownKey, valuesIn } from '../engine/translation/editions';
import { referencesIn } from './references';
import { asShown } from './sentences';

/** Tells whether any of `readings` links to a file, however the link is spelt. */
function linkedFrom(readings: Reading[], { entries }: Content): (address: string) => boolean {
  const values = valuesIn(entries);
  const addresses = readings
    .flatMap((reading) => referencesIn(reading))
    .filter(({ role }) => role === 'link' || role === 'image')
    .map(({ text }) => imageKey(resolveLink(text, values).replace(/[?#].*/s, '')));
  const linked = new Set(addresses);
  return (address) => linked.has(imageKey(address)) || linked.has(address.normalize());
}

/** The downloads that a published page links to, and those that nothing links to. */
export function publicFiles(content: Content, published: readonly Entry[]): string[] {
  const { files, readings, entries } = content;
  if (files.length === 0) return [];
  const shownFiles = new Set(published.map(({ file }) => file));
  const originals = originalsIn(entries);
  // A translation also holds English that has since changed, which no visitor sees.
  const shown = readings
    .filter(({ file }) => shownFiles.has(file))
    .map((reading) => {
      const original = reading.language && originals.get(ownKey(reading));
      return original ? asShown(reading, original) : reading;
    });
  const [isOffered, isLinked] = [linkedFrom(shown, content), linkedFrom(readings, content)];
  return files.filter((address) => isOffered(address) || !isLinked(address));
}

export function unlinkedFileWarnings(content: Content): Problem[] {
  if (content.files.length === 0) return [];
  const isLinked = linkedFrom(content.readings, content);
  const message =
    'No page links to this, so it is public now. To hold it back, link to it from a draft or a page that is dated later.';
  return content.files
    .filter((address) => !isLinked(address))
    .map((address) => fileProblem(address.slice(1), message, 'warning'));
}
