import { existsSync, readFileSync } from 'node:fs';

/** A file in defaults/, at the project's root, where npm runs each command. The editor has them built in. */
export function readDefaults(file: string): string | undefined {
  const path = `defaults/${file}`;
  return existsSync(path) ? readFileSync(path, 'utf8') : undefined;
}
