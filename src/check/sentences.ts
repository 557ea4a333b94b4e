import { limits } from '../content/limits';
import type { FieldFault } from '../content/problem';
import type { Entry } from '../content/schema/kind';
import { counted, quote } from '../content/wording';
import { pathOf } from '../engine/translation/as-shown';
import type { Row } from '../engine/translation/compare';
import { isFormat1 } from '../engine/translation/format-1/pairs';
import { comparisonOf } from '../engine/translation/merge';
import type { Translation } from '../engine/translation/schema';

function taskFor({ state, english, pair }: Row): string | undefined {
  if (state === 'current' || state === 'optional') return undefined;
  if (state === 'missing') return `Not translated: ${quote(english)}`;
  const meanwhile = state === 'withheld' ? ', so the English shows' : '';
  const remedy = pair?.state
    ? 'Mend the translation, and remove its "state" line.'
    : 'Mend the translation, and copy the new English to its "english" line.';
  return `Out of date${meanwhile}: ${quote(english)} ${remedy}`;
}

/** Each sentence that needs a translator. None of them stops a build. */
export function sentenceWarnings(original: Entry, translation: Translation): FieldFault[] {
  const { rows, unused } = comparisonOf(original, translation);
  const tasks = [
    ...rows.map((row) => ({ pair: row.pair, message: taskFor(row) })),
    ...unused.map((pair) => ({
      pair,
      message: pair.english
        ? undefined
        : `Not paired with any English: ${quote(pair.translation ?? '')} Move it to its sentence, or remove it.`,
    })),
  ].flatMap(({ pair, message }) => (message ? { pair, message } : []));

  const shown = tasks.slice(0, limits.problemsPerFile);
  const faults = shown.map(({ pair, message }) => ({ path: pathOf(pair, translation), message }));
  if (tasks.length > shown.length) {
    faults.push({
      path: [],
      message: `And ${counted(tasks.length - shown.length, 'more sentence')}.`,
    });
  }
  if (isFormat1(translation) || shown.some(({ pair }) => !pair)) {
    const why = isFormat1(translation)
      ? 'This is in the older format, which an edit to the English can turn into English. To convert it'
      : 'To add each new sentence to this file';
    faults.unshift({ path: [], message: `${why}, run npm run check -- --fix` });
  }
  return faults.map((fault) => ({ ...fault, severity: 'warning' }));
}

/** For the launch check. */
export function sentenceCount(original: Entry, translation: Translation): FieldFault[] {
  const states = comparisonOf(original, translation).rows.map(({ state }) => state);
  const missing = states.filter((state) => state === 'missing').length;
  const outdated = states.filter((state) => state === 'outdated' || state === 'withheld').length;
  const message = `This has ${counted(missing, 'sentence')} missing and ${outdated} out of date. npm run check lists them.`;
  return missing + outdated > 0 ? [{ path: [], message }] : [];
}
