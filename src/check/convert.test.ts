import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'iconv-lite';
import { contentFolder } from '../engine/testing/content-folder';
import { runCheck } from './command';

const page = (body: string) => `---\ntitle: A\ndescription: B\n---\n\n${body}\n`;

async function fix(source: string | Uint8Array, ...args: string[]) {
  const content = contentFolder({ 'services/a.md': source });
  const lines: string[] = [];
  const print = (line: string) => lines.push(line);
  await runCheck(['--content', content, '--fix', ...args], { log: print, error: print }, () => []);
  const folder = join(content, 'services');
  const [now, ...kept] = readdirSync(folder).map((name) => readFileSync(join(folder, name)));
  return { now, kept, printed: lines.join('\n') };
}

test.each([
  ['windows-1252', 'It’s £5', []],
  ['utf-16le', 'Plain', []],
  ['utf-16le', 'Plain', ['--encoding', 'utf-16le']],
  ['utf-16be', 'نعم', ['--encoding', 'utf-16be']],
  ['utf-32le', 'نعم', ['--encoding', 'utf-32le']],
  ['windows-1256', 'نعم', ['--encoding', 'windows-1256']],
  ['windows-1251', 'Привет', ['--encoding', 'windows-1251']],
])('%s holding %s becomes UTF-8 with %j, and its bytes are kept', async (name, body, args) => {
  const bytes = encode(page(body), name);
  const { now, kept, printed } = await fix(bytes, ...args);
  expect([String(now), kept]).toEqual([page(body), [bytes]]);
  expect(printed).toMatch(/^Converted .*a\.md from .*delete .*\.orig\nChecked .* no problems\.$/);
});

test.each(['windows-1256', 'utf-16le'])('--encoding %s does not garble Unicode', async (name) => {
  const text = page('Café نعم');
  for (const source of [text, encode(text, 'utf16')]) {
    const { now, kept } = await fix(source, '--encoding', name);
    expect([String(now), kept]).toEqual([text, []]);
  }
  const broken = '---\ntitle: Café';
  expect(String((await fix(broken, '--encoding', name)).now)).toBe(broken);
});

test.each(['utf-16le', 'utf-8'])('a file that is not %s is left as it is', async (name) => {
  const bytes = encode(page('It’s £5'), 'windows-1252');
  const { now, kept, printed } = await fix(bytes, '--encoding', name);
  expect([now, kept]).toEqual([bytes, []]);
  expect(printed).toContain(`it cannot be read as ${name}`);
});
