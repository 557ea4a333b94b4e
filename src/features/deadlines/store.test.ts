import fc from 'fast-check';
import { conflictsIn } from './conflicts';
import { incidentOf } from './incident';
import { asAnother, copyOf, withValue, type FieldKey, type IncidentRecord } from './record';
import { IncidentStore } from './store';
import { Browser, linked, recordWith } from './testing/browser';

const at = (time: string, zone = 'Europe/Paris') => ({ text: `2027-01-11T${time}`, zone });
const start = recordWith({ aware: at('08:00'), 'regime:dora': '' });
const { id } = start;

function tabWith(record: IncidentRecord, browser = new Browser()): IncidentStore {
  const tab = browser.openTab();
  tab.receive(linked(record));
  return tab;
}
const enter = (tab: IncidentStore, field: FieldKey, value: unknown) =>
  tab.save(withValue(tab.get(id), field, value));

test('a link copied earlier loses nothing, and asks nothing', () => {
  const tab = tabWith(start);
  enter(tab, 'time:first', at('10:00'));
  enter(tab, 'aware', at('07:30'));
  tab.receive(linked(start));
  expect(incidentOf(tab.get(id))).toMatchObject({
    aware: at('07:30'),
    times: { first: at('10:00') },
  });
  expect(conflictsIn(tab.get(id))).toEqual([]);
});

test('a link never changes a value unasked, and the answer settles it for both', () => {
  const [mine, theirs] = [tabWith(start), tabWith(start)];
  enter(theirs, 'aware', at('07:30'));
  const link = linked(theirs.get(id));
  mine.receive(link);
  expect(incidentOf(mine.get(id)).aware).toEqual(at('08:00'));
  expect(conflictsIn(mine.get(id))).toEqual([
    { field: 'aware', values: [at('08:00'), at('07:30')] },
  ]);

  enter(mine, 'aware', at('07:30'));
  mine.receive(link);
  theirs.receive(linked(mine.get(id)));
  expect([conflictsIn(mine.get(id)), conflictsIn(theirs.get(id))]).toEqual([[], []]);
});

test('one moment typed in two zones is no disagreement, and each keeps its own zone', () => {
  const [mine, theirs] = [tabWith(start), tabWith({ ...start, zone: 'Europe/London' })];
  enter(mine, 'time:first', at('10:00'));
  enter(theirs, 'time:first', at('09:00', 'Europe/London'));
  mine.receive(linked(theirs.get(id)));
  expect([conflictsIn(mine.get(id)), mine.get(id).zone]).toEqual([[], 'Europe/Paris']);
});

test('forgetting one incident leaves the others, in every tab', () => {
  const browser = new Browser();
  const other = recordWith({ name: 'Other' });
  const [one, two] = [tabWith(start, browser), tabWith(other, browser)];
  one.forget(id);
  two.sync();
  expect([two.all(), browser.openTab().all()]).toMatchObject([
    [{ id: other.id }],
    [{ id: other.id }],
  ]);
});

test('of two tabs that write in the same instant, the one overwritten writes again', () => {
  const browser = new Browser();
  const [one, two] = [tabWith(start, browser), browser.openTab()];
  const before = browser.getItem(`incident:${id}`);
  enter(one, 'time:first', at('10:00'));
  browser.setItem(`incident:${id}`, before);
  enter(two, 'time:second', at('11:00'));
  one.sync();
  expect(Object.keys(incidentOf(browser.openTab().get(id)).times)).toEqual(['second', 'first']);
});

test('where storage is blocked, a tab still holds its incidents, and knows that they are not kept', () => {
  const tab = new IncidentStore(() => {
    throw new Error('Blocked');
  });
  tab.save(start);
  tab.sync();
  expect([tab.all().length, tab.isKept]).toEqual([1, false]);
});

test('an incident typed over another takes its regimes, but not its id, name or times', () => {
  const old = withValue(withValue(start, 'name', 'Old'), 'time:first', at('10:00'));
  const typed = withValue(withValue(copyOf(old), 'aware', at('15:00')), 'time:second', at('16:00'));
  const another = incidentOf(asAnother(typed, old));
  expect(another).toMatchObject({ name: '', aware: at('15:00'), answers: { dora: '' } });
  expect(another.times).toEqual({ second: at('16:00') });
  expect(another.id).not.toBe(id);
});

describe('with random edits in two browsers of two tabs each, and links passed between them', () => {
  const fields: FieldKey[] = ['name', 'regime:a', 'regime:b'];
  const steps = fc.array(
    fc.record({
      action: fc.constantFrom('edit', 'edit', 'empty', 'copy', 'open', 'hear', 'reload'),
      tab: fc.nat(3),
      field: fc.constantFrom(...fields),
      link: fc.nat(),
    }),
    { maxLength: 40, size: 'max' },
  );
  const valuesOf = (record: IncidentRecord, field: FieldKey) =>
    record.entries.filter(([, each]) => each === field).map(([, , value]) => value);

  test('a value goes only when someone who saw it replaces it, and any two that remain are asked about', () => {
    const nothingLost = fc.property(steps, (taken) => {
      const browsers = [new Browser(), new Browser()];
      const tabs = [0, 1, 2, 3].map((index) => tabWith(start, browsers[index % 2]));
      const links = [linked(start)];
      // For each browser: what was typed in it or came in a link, and what was typed over.
      const models = browsers.map(() => ({ given: new Set(), gone: new Set() }));

      taken.forEach(({ action, tab: index, field, link }, step) => {
        const [tab, { given, gone }] = [tabs[index], models[index % 2]];
        if (action === 'edit' || action === 'empty') {
          for (const seen of valuesOf(tab.get(id), field)) gone.add(seen);
          const value = action === 'edit' ? `${field} ${step}` : null;
          given.add(value);
          enter(tab, field, value);
        }
        if (action === 'copy') links.push(linked(tab.get(id)));
        if (action === 'open') {
          const opened = links[link % links.length];
          for (const each of fields) valuesOf(opened, each).forEach((value) => given.add(value));
          tab.receive(opened);
        }
        if (action === 'hear') tab.sync();
        if (action === 'reload') tabs[index] = browsers[index % 2].openTab();
      });

      tabs.forEach((tab, index) => {
        const { given, gone } = models[index % 2];
        tab.sync();
        for (const record of [tab.get(id), browsers[index % 2].openTab().get(id)]) {
          for (const field of fields) {
            const owed = [...given].filter((value) => value?.startsWith(field) && !gone.has(value));
            const held = new Set(valuesOf(record, field));
            const asked = conflictsIn(record).find((each) => each.field === field)?.values;
            expect([...held].filter(Boolean).sort()).toEqual(owed.sort());
            expect(asked).toEqual(held.size > 1 ? [...held] : undefined);
          }
        }
      });
    });
    fc.assert(nothingLost, { seed: 2027, numRuns: 200 });
  });
});
