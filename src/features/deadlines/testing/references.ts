import type { Regime } from '../schema/rules';

/** Repairs randomly generated regimes, so that their ids are unique and their references valid. */
export function withSoundReferences(random: unknown[]): Regime[] {
  const regimes = JSON.parse(JSON.stringify(random)) as Regime[];
  for (const regime of regimes) {
    const { question, events = [], rules } = regime;
    [...(question?.answers ?? []), ...events, ...rules].forEach((item, at) => (item.id += at));
    regime.id += regimes.indexOf(regime);
    regime.zones?.fill('Europe/Paris');
    for (const rule of rules) {
      if (rule.cutOff) rule.cutOff = '17:30';
      if (rule.zone ?? rule.cutOff) rule.zone = 'America/New_York';
      rule.limits?.splice(1);
      for (const each of [rule, ...(rule.limits ?? [])]) delete each.onlyFor;
      for (const limit of rule.limits ?? []) limit.from = 'awareness';
    }
  }
  return regimes;
}
