import type { DateTime } from 'luxon';
import type { ReactElement } from 'react';
import { useChrome } from '../../../design/ui/chrome';
import { Field } from '../../../design/ui/Field';
import { Select } from '../../../design/ui/Select';
import type { Incident } from '../incident';
import { readMoment } from '../moment';
import type { Phrases } from '../phrases';
import type { Enter } from '../record';
import { countsDays, eventsFor, keyOf, type Choice } from '../schedule';
import { zoneNamer } from '../zones';
import { TimeEntry } from './TimeEntry';

interface Props {
  say: Phrases;
  choice: Choice;
  incident: Incident;
  aware?: DateTime;
  onEnter: Enter;
}

/** Asks, beside a regime, for the events that start its clocks and for where its days end. */
export function RegimeFields({ say, choice, incident, aware, onEnter }: Props): ReactElement {
  const nameOf = zoneNamer(useChrome().locale);
  const { regime } = choice;
  const { zones = [] } = regime;
  const { zone, times } = incident;
  return (
    <>
      {eventsFor(choice).map(({ id, field }) => {
        const name = keyOf(regime, id);
        const entry = times[name];
        const parsedTime = entry && readMoment(entry, zone, Date.now(), aware);
        return (
          <TimeEntry key={id} label={field} {...{ say, name, zone, entry, parsedTime, onEnter }} />
        );
      })}
      {zones.length > 1 && countsDays(choice) && (
        <Field
          id={`zone-${regime.id}`}
          label={say.words.form.countIn}
          css={{ maxInlineSize: '18rem' }}
        >
          {(tied) => (
            <Select
              {...tied}
              value={choice.zone}
              onChange={({ target }) => onEnter(`zone:${regime.id}`, target.value)}
            >
              {zones.map((each) => (
                <option key={each} value={each}>
                  {nameOf(each)}
                </option>
              ))}
            </Select>
          )}
        </Field>
      )}
    </>
  );
}
