import { useEffect, useRef, type ReactElement, type SyntheticEvent } from 'react';
import { notPrinted, stack } from '../../../design/theme/layout';
import { screenReadersOnly } from '../../../design/theme/text';
import { control, Field } from '../../../design/ui/Field';
import { textIn, type Entered, type ParsedTime } from '../moment';
import type { Phrases } from '../phrases';
import type { Enter } from '../record';
import { timeFieldId } from './focus-answer';
import { dateAndTime, showText } from './form-fields';
import { Twice } from './Twice';

interface Props {
  say: Phrases;
  /** The key of the report or the event. */
  name: string;
  label: string;
  entry?: Entered;
  parsedTime?: ParsedTime;
  /** The zone in which times are shown, and typed. */
  zone: string;
  onEnter: Enter;
}

/** A field for an optional time, which takes effect as it is typed. */
export function TimeEntry(props: Props): ReactElement {
  const { say, name, label, entry, parsedTime, zone, onEnter } = props;
  // Uncontrolled, because React would clear a half-typed value.
  const field = useRef<HTMLInputElement>(null);
  const shown = entry && textIn(entry, zone);
  useEffect(() => showText(field.current, shown), [shown]);
  const error = say.fault(parsedTime);

  function read({ currentTarget: { value, validity } }: SyntheticEvent<HTMLInputElement>): void {
    // A half-typed field also has an empty value, but it should get an error message.
    const text = value || (validity.badInput ? '' : undefined);
    if (text !== shown) onEnter(`time:${name}`, text === undefined ? null : { text, zone });
  }

  return (
    <div css={[stack(3), notPrinted]}>
      <Field id={timeFieldId(name)} label={label} error={error}>
        {(tied) => (
          <input
            {...tied}
            {...dateAndTime}
            ref={field}
            onChange={read}
            onBlur={read}
            css={[control, { display: 'block', maxInlineSize: '18rem', minInlineSize: 0 }]}
          />
        )}
      </Field>
      {entry && parsedTime?.twice && (
        <Twice
          say={say}
          moments={parsedTime.twice}
          later={entry.later}
          onChoose={(later) => onEnter(`time:${name}`, { ...entry, later })}
        />
      )}
      <p aria-live="polite" css={screenReadersOnly}>
        {error ?? (parsedTime?.at && say.time(parsedTime.at))}
      </p>
    </div>
  );
}
