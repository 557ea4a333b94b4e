import { useState } from 'react';
import { incidentOf, ownZone } from '../incident';
import type { Entered, ParsedTime } from '../moment';
import {
  asAnother,
  copyOf,
  merge,
  newRecord,
  withValue,
  type Enter,
  type IncidentRecord,
} from '../record';
import type { Incidents } from './use-incidents';

/** What the page's controls do to the open incident. With none open, they start one. */
export interface Edits {
  enter: Enter;
  /** `isContinued` for each key after the first, while the focus stays in the field. */
  enterAware: (entry: Entered, isContinued: boolean) => void;
  chooseZone: (zone: string) => void;
  ask: () => void;
  settleCopy: (isAnother: boolean) => void;
  noteExport: () => void;
  forget: () => void;
  /** Set just after an incident is forgotten. */
  undo?: () => void;
}

export function useEdits(incidents: Incidents, aware?: ParsedTime): Edits {
  const { record, original, save, forget } = incidents;
  const [forgotten, setForgotten] = useState<IncidentRecord>();
  if (forgotten && record) setForgotten(undefined);
  const current = (): IncidentRecord => record ?? newRecord(ownZone());

  return {
    enter: (field, value) => save(withValue(current(), field, value)),
    enterAware(entry, isContinued) {
      const isTypedOver = record?.asked && aware?.at && !original && !isContinued;
      save(withValue(isTypedOver ? copyOf(record) : current(), 'aware', entry));
    },
    chooseZone(zone) {
      const shown = { ...current(), zone };
      // A future or skipped time was probably meant for the new zone, so keep its digits.
      const isRefused = aware?.fault === 'future' || aware?.fault === 'skipped';
      const { text, instant } = incidentOf(shown).aware;
      save(isRefused && !instant ? withValue(shown, 'aware', { text, zone }) : shown);
    },
    ask: () => save({ ...current(), asked: true }),
    settleCopy(isAnother) {
      if (!record || !original) return;
      if (isAnother) return save(asAnother(record, original));
      save(merge({ ...record, id: original.id, copyOf: undefined }, original));
      forget(record.id);
    },
    noteExport() {
      const exported = Object.entries(incidentOf(current()).answers);
      save(merge(current(), { ...current(), exported }));
    },
    forget() {
      setForgotten(record);
      if (record) forget(record.id);
    },
    undo: forgotten && (() => save(forgotten)),
  };
}
