import { useState, type ReactElement } from 'react';
import type { Incident } from '../incident';
import type { Phrases } from '../phrases';
import type { Enter } from '../record';
import type { Duty } from '../schedule';
import { DutyItem } from './DutyItem';

interface Props {
  say: Phrases;
  duties: Duty[];
  now: number;
  incident: Incident;
  onEnter: Enter;
}

/** Sorted by deadline. The order is frozen while the list has focus, so fields stay put. */
export function DutyList({ say, duties, now, incident, onEnter }: Props): ReactElement {
  const { times, zone } = incident;
  const [held, hold] = useState<string[]>();
  const shown = held
    ? duties.toSorted((a, b) => held.indexOf(a.key) - held.indexOf(b.key))
    : duties;
  return (
    <div
      role="presentation"
      onFocus={() => hold(shown.map(({ key }) => key))}
      onBlur={({ currentTarget, relatedTarget }) => {
        if (!currentTarget.contains(relatedTarget)) hold(undefined);
      }}
    >
      <ol aria-labelledby="duties">
        {shown.map((duty) => (
          <DutyItem key={duty.key} entry={times[duty.key]} {...{ say, duty, now, zone, onEnter }} />
        ))}
      </ol>
    </div>
  );
}
