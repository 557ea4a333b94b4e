import { DateTime } from 'luxon';
import type { Limit, Regime, Rule } from '../schema/rules';
import { deadlines, type DeadlineWords } from '../schema/words';
import { describeField } from '../../../content/schema/describe';
import { leastValid } from '../../../engine/testing/sample';
import { choicesIn, incidentOf } from '../incident';
import { readMoment } from '../moment';
import { schedule, type Duty } from '../schedule';
import { recordWith } from './browser';

export const limit = (amount: number, unit: Limit['unit'], from = 'awareness'): Limit => ({
  amount,
  unit,
  from,
});

export const rule = (id: string, limits?: Limit[], more?: Partial<Rule>): Rule => ({
  id,
  title: id,
  whom: 'The authority',
  what: 'The facts',
  source: 'Article 1',
  link: 'https://law.example/1',
  checked: '2026-12-01',
  ...(limits && { limits }),
  ...more,
});

export const regime = (rules: Rule[], more?: Partial<Regime>): Regime => ({
  id: 'act',
  name: 'Act',
  covers: 'Everyone',
  basis: 'Read in full',
  rules,
  ...more,
});

export const asking = (...ids: string[]): Partial<Regime> => ({
  question: { label: 'Which?', answers: ids.map((id) => ({ id, label: id })) },
});

export const words = (leastValid(describeField(deadlines)) as { tool: DeadlineWords }).tool;

export const paris = (text: string): DateTime => DateTime.fromISO(text, { zone: 'Europe/Paris' });

/** The duties under one regime, given the local times of any reports and events by id. */
export function dutiesOf(
  under: Regime,
  aware: DateTime,
  times: Record<string, string> = {},
  answer = '',
): Duty[] {
  const now = +aware.plus({ years: 1 });
  const zone = aware.zone.name;
  const record = recordWith({ aware: { text: '', zone }, [`regime:${under.id}`]: answer });
  return schedule(choicesIn(incidentOf(record), [under]), aware, (key, earliest) => {
    const text = times[key.replace(`${under.id}/`, '')];
    return text ? readMoment({ text, zone }, zone, now, earliest) : undefined;
  });
}
