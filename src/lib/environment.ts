import { Failure } from './failure';

export type Environment = Record<string, string | undefined>;

/** Hosting dashboards and compose files write an unset variable as an empty one. */
export function readText(env: Environment, name: string): string | undefined {
  return env[name]?.trim() || undefined;
}

export function readAddress(env: Environment, name: string, schemes: string[]): string | undefined {
  const value = readText(env, name);
  if (value === undefined) return undefined;
  const starts = schemes.map((scheme) => `${scheme}://`);
  if (URL.canParse(value) && starts.some((start) => value.startsWith(start))) return value;
  // The value is not echoed: an address can hold a password.
  throw new Failure(`${name} must be an address that starts with ${starts.join(' or ')}.`);
}

export function readSwitch(env: Environment, name: string): boolean {
  const value = readText(env, name) ?? '0';
  if (value === '0' || value === '1') return value === '1';
  throw new Failure(`${name} must be 1 or 0, not ${JSON.stringify(value)}.`);
}
