import type { FieldFault } from '../content/problem';
import type { Entry } from '../content/schema/kind';
import { counted, quote } from '../content/wording';
import { pathOf } from '../engine/translation/as-shown';
import type { Row } from '../engine/translation/compare';
import { comparisonOf } from '../engine/translation/merge';
import type { Translation } from '../engine/translation/schema';

function taskFor({ state, english, pair }: Row): Omit<FieldFault, 'path'> | undefined {
  if (state === 'current' || state === 'optional') return undefined;
  if (state === 'missing') {
    const remedy = pair ? '' : ' To add it to this file, run npm run check -- --fix';
    return { message: `Not translated: ${quote(english)}${remedy}`, warning: 'not translated' };
  }
  const meanwhile = state === 'withheld' ? ', so the English shows' : '';
  const remedy = pair?.state
    ? 'Mend the translation, and remove its "state" line.'
    : 'Run npm run check -- --fix, mend the translation, and remove its "state" line.';
  return {
    message: `Out of date${meanwhile}: ${quote(english)} ${remedy}`,
    warning: 'out of date',
  };
}

/** Each sentence that needs a translator. None of them stops a build. */
export function sentenceWarnings(original: Entry, translation: Translation): FieldFault[] {
  const { rows, unused } = comparisonOf(original, translation);
  const tasks = rows.flatMap((row) => {
    const task = taskFor(row);
    return task ? { ...task, path: pathOf(row.pair, translation) } : [];
  });
  const unpaired = unused
    .filter(({ english }) => !english)
    .map((pair) => ({
      path: pathOf(pair, translation),
      message: `Not paired with any English: ${quote(pair.translation ?? '')} Move it to its sentence, or remove it.`,
      warning: 'not paired',
    }));
  return [...tasks, ...unpaired];
}

/** For the launch check. */
export function sentenceCount(original: Entry, translation: Translation): FieldFault[] {
  const states = comparisonOf(original, translation).rows.map(({ state }) => state);
  const missing = states.filter((state) => state === 'missing').length;
  const outdated = states.filter((state) => state === 'outdated' || state === 'withheld').length;
  const message = `This has ${counted(missing, 'sentence')} missing and ${outdated} out of date. npm run check lists them.`;
  return missing + outdated > 0 ? [{ path: [], message }] : [];
}
