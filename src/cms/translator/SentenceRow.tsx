import { diffWords } from 'diff';
import { memo, useId, type ReactElement } from 'react';
import type { Language } from '../../content/language/language';
import type { Pair } from '../../engine/translation/schema';
import { lostFrom, placeInWords, workOf, type Work } from './work';

const notes: Record<Work, string> = {
  missing: 'Not translated. Visitors read the English.',
  outdated: 'Out of date. Visitors read the older translation.',
  withheld: 'Out of date. Visitors read the English.',
  unpaired: 'Its English is not known. Copy it to its sentence, then remove it.',
  unused: 'No longer in the English. It is used again if those words return.',
  optional: 'Optional',
  done: '',
};

function English({ english = '', was }: Pair): ReactElement {
  if (!was) return <>{english}</>;
  return (
    <>
      {diffWords(was, english).map(({ added, removed, value }, index) => {
        const Change = added ? 'ins' : removed ? 'del' : 'span';
        return <Change key={index}>{value}</Change>;
      })}
    </>
  );
}

interface Props extends Partial<Pick<Language, 'code' | 'direction'>> {
  at: number;
  pair: Pair;
  onType: (at: number, translation: string) => void;
  /** Keeps the translation as it is, or removes one that has no English. */
  onSettle: (at: number) => void;
}

function Row({ at, pair, code, direction, onType, onSettle }: Props): ReactElement {
  const id = useId();
  const [work, lost] = [workOf(pair), lostFrom(pair)];
  const action =
    work === 'outdated' || work === 'withheld' ? 'Still right' : !pair.place && 'Remove';
  return (
    <div className="site-sentence" data-work={work} data-key-path={`sentences.${at}.translation`}>
      <div id={`${id}-head`}>
        {pair.place && <span>{placeInWords(pair.place)}</span>}
        <strong>{notes[work]}</strong>
        {action && (
          <button type="button" onClick={() => onSettle(at)}>
            {action}
          </button>
        )}
      </div>
      <label htmlFor={id}>
        <English {...pair} />
      </label>
      <textarea
        id={id}
        lang={code}
        dir={direction}
        aria-describedby={`${id}-head`}
        readOnly={!pair.place}
        value={pair.translation ?? ''}
        onChange={({ target }) => onType(at, target.value)}
      />
      {lost.length > 0 && (
        <p className="site-mistake" data-severity="warning">
          The English has {lost.join(' and ')}, and this does not.
        </p>
      )}
    </div>
  );
}

/** One English sentence, with its translation beside it. */
export const SentenceRow = memo(Row);
