import { existsSync, readFileSync } from 'node:fs';
import { validateHeaderName, validateHeaderValue, type ServerResponse } from 'node:http';
import type { Redirect } from '../content/redirects/match';
import { Failure } from '../lib/failure';

export interface HeaderRule {
  /** An exact path, or one that ends in `/*` for that path and all below it. */
  source: string;
  headers: { key: string; value: string }[];
}

/** The build's instructions to whatever serves it: dist/hosting.json. */
export interface Hosting {
  headers: HeaderRule[];
  redirects: Redirect[];
}

type HeaderMap = Record<string, string>;

function covers(source: string, path: string): boolean {
  return source.endsWith('/*') ? `${path}/`.startsWith(source.slice(0, -1)) : source === path;
}

/** Names come back in lower case, so that a later rule replaces an earlier one however spelt. */
export function headersFor(hosting: Hosting, path: string): HeaderMap {
  const headers: HeaderMap = { 'x-content-type-options': 'nosniff' };
  for (const rule of hosting.headers) {
    if (!covers(rule.source, path)) continue;
    for (const { key, value } of rule.headers) headers[key.toLowerCase()] = value;
  }
  return headers;
}

export function setHeaders(response: ServerResponse, hosting: Hosting, path: string): void {
  response.setHeaders(new Map(Object.entries(headersFor(hosting, path))));
}

// A mistake found here is one line at start, not a crash on some later request.
function validate({ headers, redirects }: Hosting): void {
  for (const rule of headers) {
    if (!rule.source.startsWith('/')) throw new Error(`"${rule.source}" is not a path`);
    for (const { key, value } of rule.headers) {
      validateHeaderName(key);
      validateHeaderValue(key, value);
    }
  }
  for (const { to } of redirects) {
    if (!/^(\/(?![/\\])|https?:\/\/)\S*$/.test(to)) throw new Error(`"${to}" is not an address`);
  }
}

export function readHosting(file: string): Hosting {
  const none: Hosting = { headers: [], redirects: [] };
  if (!existsSync(file)) return none;
  try {
    const hosting: Hosting = { ...none, ...(JSON.parse(readFileSync(file, 'utf8')) as object) };
    validate(hosting);
    return hosting;
  } catch (error) {
    throw new Failure(`${file} cannot be used: ${(error as Error).message}.`);
  }
}
