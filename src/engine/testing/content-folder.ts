import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describeField } from '../../content/schema/describe';
import { kindNamed, neededFiles } from '../kinds';
import { identify } from '../read/identify';
import { writeEntry } from '../read/write';
import { leastValid } from './sample';

export type Files = Record<string, string | Uint8Array | null>;

/** A valid file of whatever kind its name gives, with `fields` first. */
export function fileWith(file: string, fields: object = {}, body = ''): string {
  const identity = identify(file);
  if (identity.role !== 'entry') throw new Error(`${file} is not a content file.`);
  const least = leastValid(describeField(kindNamed(identity.kind).schema)) as object;
  const head = identity.route ? { title: file, description: `About ${file}` } : {};
  if (identity.kind === 'careers')
    Object.assign((least as { tool: object }).tool, { country: 'GB' });
  if (identity.kind === 'scope') {
    const { tool } = least as { tool: { rules: object[]; services: object[] } };
    Object.assign(tool.rules[0]!, { when: ['Key'], service: 'Key' });
    Object.assign(tool.services[0]!, { formOption: 'option' });
  }
  // A test brings its own rules and synonyms.
  const without = { deadlines: ['tool.regimes'], search: ['synonyms'] }[identity.kind as string];
  return writeEntry(
    { ...fields, ...least, ...head, ...(without && { defaults: { without } }), ...fields },
    body,
  );
}

const company = {
  company: 'Acme Defence',
  domain: 'acme.test',
  url: 'https://${domain}',
  email: 'hello@${domain}',
  inbox: 'hello@${domain}',
  formSender: 'hello@${domain}',
  companySender: 'hello@${domain}',
  privacyEmail: 'hello@${domain}',
  legalEmail: 'hello@${domain}',
  securityEmail: 'hello@${domain}',
  hotline: '+44 20 7123 4567',
  figures: [{ name: 'clients', value: '50+', claim: 'Clients served.' }],
};

export const siteWith = (fields: object): string => fileWith('site.md', { ...company, ...fields });

const roots: string[] = [];
afterAll(() => roots.forEach((root) => rmSync(root, { recursive: true })));

/** A complete content folder of its own, with `changes` made to it. Null removes a file. */
export function contentFolder(changes: Files = {}): string {
  const root = mkdtempSync(join(tmpdir(), 'content-'));
  roots.push(root);
  const needed = neededFiles.map(({ file }) => file).filter((file) => file !== 'site.md');
  const files: Files = {
    'site.md': siteWith({}),
    ...Object.fromEntries(needed.map((file) => [file, fileWith(file)])),
    ...changes,
  };
  for (const [file, source] of Object.entries(files)) {
    if (source === null) continue;
    const path = join(root, 'content', file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, source);
  }
  return join(root, 'content');
}
