import { useState, type ReactElement } from 'react';
import { counted } from '../../content/wording';
import type { Pair } from '../../engine/translation/schema';
import { identityOf } from '../files';
import type { FieldProps } from '../widgets/form/editing';
import { useForm, type FormState } from '../widgets/form/open-form';
import { isEmpty } from '../widgets/form/paths';
import { SentenceRow } from './SentenceRow';
import { needsWork } from './work';
import './sentences.css';

const codeOf = ({ file }: FormState): string | undefined => file && identityOf(file).language;

/** A translation's whole form: every sentence of the English, in the order of the page. */
export function SentencesField({ at, value = [] }: FieldProps): ReactElement {
  const pairs = value as Pair[];
  const code = useForm(codeOf);
  const direction = useForm(
    ({ context }) =>
      context?.siteContext?.site.languages?.find((each) => each.code === code)?.direction,
  );
  // Chosen when the box is ticked, so that a sentence does not vanish at its first letter.
  const [shown, setShown] = useState<boolean[]>();
  const sentences = pairs.filter((pair) => !isEmpty(pair));
  const left = sentences.filter(needsWork).length;
  return (
    <div className="sentences">
      <div className="sentences-head">
        <span role="status">
          {left > 0 ? `${counted(left, 'sentence')} to do` : 'Every sentence is translated'}
        </span>
        <label>
          <input
            type="checkbox"
            checked={Boolean(shown)}
            onChange={({ target }) => setShown(target.checked ? pairs.map(needsWork) : undefined)}
          />
          Only those that need work
        </label>
        <progress aria-label="Translated" max={sentences.length} value={sentences.length - left} />
      </div>
      {pairs.map(
        (pair, index) =>
          !isEmpty(pair) && (
            // A fold, so that a click in the preview can open a sentence that is filtered out.
            <details key={`${index} ${Boolean(shown)}`} open={shown?.[index] ?? true}>
              <summary hidden />
              <SentenceRow at={`${at}.${index}`} {...{ pair, code, direction }} />
            </details>
          ),
      )}
    </div>
  );
}
