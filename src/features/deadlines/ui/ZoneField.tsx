import { startTransition, useEffect, useState, type ReactElement } from 'react';
import { useChrome } from '../../../design/ui/chrome';
import { ownZone } from '../incident';
import { zoneNamer } from '../zones';
import type { DeadlineWords } from '../schema/words';
import { Field } from '../../../design/ui/Field';
import { Select } from '../../../design/ui/Select';

const zonesAtOnce = 20;

/** The browser's own zones, with names. Naming 400 is slow, so it yields between batches. */
async function namedZones(locale: string): Promise<[string, string][]> {
  const turn = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
  await turn();
  const nameOf = zoneNamer(locale);
  const named: [string, string][] = [];
  for (const zone of new Set([...Intl.supportedValuesOf('timeZone'), 'UTC'])) {
    if (named.push([zone, nameOf(zone)]) % zonesAtOnce === 0) await turn();
  }
  const { compare } = new Intl.Collator(locale);
  return named.sort(([, a], [, b]) => compare(a, b));
}

interface Props {
  words: DeadlineWords['form'];
  /** Offered until the browser has named all of its own. */
  common: [string, string][];
  /** Absent until something is entered: looking up the device's zone would delay start-up. */
  zone?: string;
  onChoose(zone: string): void;
}

export function ZoneField({ words, common, zone, onChoose }: Props): ReactElement {
  const { locale } = useChrome();
  const [all, setAll] = useState(common);
  useEffect(() => {
    void namedZones(locale).then((named) => startTransition(() => setAll(named)));
  }, [locale]);
  // The device's zone is listed twice. The arrow keys must not jump from one to the other.
  const [isPicked, setPicked] = useState(false);
  const own = zone && ownZone();
  // A colleague's browser may know a zone by another name.
  const isUnlisted = zone && zone !== own && !all.some(([each]) => each === zone);

  return (
    <Field id="zone" label={words.zone} hint={words.zoneHint}>
      {(tied) => (
        <Select
          {...tied}
          name="zone"
          value={zone && (zone !== own || isPicked) ? zone : ''}
          onChange={({ target }) => {
            setPicked(Boolean(target.value));
            onChoose(target.value || ownZone());
          }}
        >
          <option value="">{own ? zoneNamer(locale)(own) : words.ownZone}</option>
          {isUnlisted && <option value={zone}>{zoneNamer(locale)(zone)}</option>}
          {/* One group inserts them all at once. Added one by one, each makes the list update. */}
          <optgroup key={all.length} label={words.zone}>
            {all.map(([each, name]) => (
              <option key={each} value={each}>
                {name}
              </option>
            ))}
          </optgroup>
        </Select>
      )}
    </Field>
  );
}
