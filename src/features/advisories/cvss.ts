import { Cvss3P0, Cvss3P1, Cvss4P0 } from 'ae-cvss-calculator';
import type { severities } from './kind';

const calculators = new Map<string, typeof Cvss3P0 | typeof Cvss3P1 | typeof Cvss4P0>([
  ['CVSS:3.0', Cvss3P0],
  ['CVSS:3.1', Cvss3P1],
  ['CVSS:4.0', Cvss4P0],
]);

const baseMetric = /^(AV|AC|AT|PR|UI|S|[VS]?[CIA]):/;

/** The base score, unless the vector is malformed. */
export function scoreOf(vector: string): number | undefined {
  const [version = '', ...metrics] = vector.split('/');
  const Calculator = calculators.get(version);
  const names = new Set(metrics.map((metric) => metric.split(':')[0]));
  if (!Calculator || names.size < metrics.length) return undefined;
  try {
    const read = new Calculator(vector);
    // The library ignores unknown metrics, so check that each one survives a round trip.
    const understood = read.toString(true).split('/');
    const isWhole =
      read.isBaseFullyDefined() && metrics.every((metric) => understood.includes(metric));
    if (!isWhole) return undefined;
    // Pass only base metrics: for CVSS 4.0 the library includes threat metrics in its base score.
    const base = metrics.filter((metric) => baseMetric.test(metric));
    return new Calculator([version, ...base].join('/')).calculateScores().base;
  } catch {
    return undefined;
  }
}

/** The scale that all three versions share. */
export function severityOf(score: number): (typeof severities)[number] {
  if (score >= 9) return 'Critical';
  if (score >= 7) return 'High';
  if (score >= 4) return 'Medium';
  return score > 0 ? 'Low' : 'None';
}
