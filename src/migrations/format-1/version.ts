import { holdsWords, type FieldSpec } from '../../content/schema/describe';
import type { Entry } from '../../content/schema/kind';
import { siteKind } from '../../content/schema/site';
import { digest } from '../../lib/digest';
import type { Data } from '../../lib/records';
import { kindNamed, specOf } from '../../engine/kinds';
import { fieldsIn } from '../../engine/translation/texts';
import { wordsOf } from './words';

/** The non-text values in list items, such as links, with their positions. */
function framesIn(value: unknown, spec: FieldSpec, inList = false): unknown[] {
  if (value === undefined || holdsWords(spec)) return [];
  if (spec.kind === 'list') {
    return (value as unknown[]).flatMap((item, index) =>
      framesIn(item, spec.item, true).map((frame) => [index, frame]),
    );
  }
  if (spec.kind !== 'group' && spec.kind !== 'variants') return inList ? [value] : [];
  return fieldsIn(spec, value as Data).flatMap(([name, field]) =>
    framesIn((value as Data)[name], field, inList),
  );
}

function frameOf(entry: Entry): unknown {
  // Figures are matched by name, and options get their values from their English words.
  if (entry.kind === siteKind.name) return [];
  const frames = framesIn(entry.record, specOf(entry.kind));
  const { optionLists } = kindNamed(entry.kind);
  return optionLists ? [frames, ...optionLists.map((name) => entry.record[name])] : frames;
}

/** A hash of the current English. A file's date would not do, because Git does not keep it. */
export const versionOf = (entry: Entry): string =>
  [[wordsOf(entry), entry.body], frameOf(entry)].map((each) => digest(each).slice(0, 6)).join('-');

/**
 * 'current' if the words are unchanged, and 'reworded' if only they changed. 'rearranged' if links
 * or figures changed too, so that a translation's items may now belong to other links.
 */
export type Age = 'current' | 'reworded' | 'rearranged';

export function ageOf(translatedFrom: unknown, original: Entry): Age {
  if (typeof translatedFrom !== 'string') return 'reworded';
  const [words, frame] = versionOf(original).split('-');
  const [oldWords, oldFrame] = translatedFrom.split('-');
  if (oldWords === words) return 'current';
  return oldFrame === frame ? 'reworded' : 'rearranged';
}
