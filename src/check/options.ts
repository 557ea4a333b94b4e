import { statSync } from 'node:fs';
import { parseArgs } from 'node:util';
import iconv from 'iconv-lite';
import { notAChoice, quote, sameName } from '../content/wording';
import { definitions } from '../engine/kinds';
import type { Kind } from '../features/kinds';

export const usage = `Usage: npm run check -- [options] [FILE]

With no FILE, checks the whole content folder.

  --content DIR    Use this content folder instead of content/
  --launch         Also list what must be replaced or evidenced before going public
  --links          Also try every link to another site, and list the dead ones
  --fix            First migrate older content, and rewrite forgiven files in today's form
  --all            List every warning, not only the first of each kind
  --accept-rules   Note that you have reviewed this release's changes to the deadline rules
  --encoding NAME  With --fix: how files that are not UTF-8 were saved, as in windows-1256
  --as KIND        Read FILE, wherever it lies, as a service, industry, page...
  --json           Print the record in FILE as JSON
  --help           Show this`;

/** The command was mistyped, so no content was checked. */
export class UsageError extends Error {}

const flag = { type: 'boolean', default: false } as const;
const options = {
  content: { type: 'string', default: 'content' },
  as: { type: 'string' },
  encoding: { type: 'string' },
  json: flag,
  fix: flag,
  launch: flag,
  links: flag,
  all: flag,
  'accept-rules': flag,
  help: { ...flag, short: 'h' },
} as const;

function parse(args: string[]) {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    // Keep the first sentence. The rest is advice on positional arguments, which seldom applies.
    throw new UsageError(`${(error as Error).message.split(/\.\s/)[0]}.`);
  }
}

export type Options = ReturnType<typeof parse>['values'] & { file?: string; kind?: Kind };

function readKind(typed: string): Kind {
  const kinds = definitions.map(({ name }) => name);
  const kind = sameName(typed, kinds);
  if (!kind) throw new UsageError(notAChoice(typed, 'a kind of file', kinds));
  return kind as Kind;
}

export function readOptions(args: string[]): Options {
  const { values, positionals } = parse(args);
  const { as, encoding } = values;
  const [file, ...others] = positionals;
  const found = (path: string) => statSync(path, { throwIfNoEntry: false });

  if (values.help) return values;
  if (others.length > 0) throw new UsageError('Name one file at a time.');
  if (file === undefined && (as || values.json)) {
    throw new UsageError(`${as ? '--as' : '--json'} needs a file to read.`);
  }
  if (file !== undefined && values.links) throw new UsageError('--links checks the whole folder.');
  if (encoding !== undefined && !values.fix) throw new UsageError('--encoding needs --fix.');
  if (encoding !== undefined && !iconv.encodingExists(encoding)) {
    throw new UsageError(`${quote(encoding)} is not an encoding. Try windows-1256 or utf-16le.`);
  }
  if (file !== undefined && !found(file)?.isFile()) {
    throw new UsageError(`There is no file at ${quote(file)}.`);
  }
  if (!found(values.content)?.isDirectory()) {
    throw new UsageError(`There is no folder at ${quote(values.content)}.`);
  }
  return { ...values, file, kind: as === undefined ? undefined : readKind(as) };
}
