export type Target = { atLeast: number } | { atMost: number } | { under: number };

export interface Figure {
  text: string;
  /** Absent for a figure that is only there to compare with. */
  met?: boolean;
}

export type Unit = (value: number) => string;

export const plain: Unit = (value) => `${Number(value.toFixed(4))}`;
export const milliseconds: Unit = (value) => `${Math.round(value)} ms`;
export const seconds: Unit = (value) => `${(value / 1000).toFixed(1)} s`;
export const kilobytes: Unit = (value) => `${(value / 1e3).toFixed(1)} kB`;
export const megabytes: Unit = (value) => `${Math.round(value / 1e6)} MB`;
export const perSecond: Unit = (value) => `${Math.round(value).toLocaleString('en-GB')}/s`;
export const times: Unit = (value) => `${value.toFixed(2)}×`;

function meets(value: number, target: Target): boolean {
  if ('atLeast' in target) return value >= target.atLeast;
  return 'atMost' in target ? value <= target.atMost : value < target.under;
}

export function describeTarget(target: Target, unit: Unit): string {
  if ('atLeast' in target) return `≥ ${unit(target.atLeast)}`;
  return 'atMost' in target ? `≤ ${unit(target.atMost)}` : `< ${unit(target.under)}`;
}

/** Judged before rounding. */
export function figure(value: number, unit: Unit, target?: Target): Figure {
  return { text: unit(value), met: target && meets(value, target) };
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}
