import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'iconv-lite';
import { neededFiles } from '../engine/kinds';
import { contentFolder, fileWith, type Files } from '../engine/testing/content-folder';
import { service } from '../engine/testing/service';
import { migrate } from '../migrations';
import { runCheck } from './command';

async function run(content: string, ...args: string[]) {
  const printed = { out: '', err: '' };
  const code = await runCheck(
    ['--content', content, ...args],
    {
      log: (text) => (printed.out += `${text}\n`),
      error: (text) => (printed.err += `${text}\n`),
    },
    migrate,
  );
  return { code, ...printed };
}

function runOnLooseFile(source: string, files: Files = {}) {
  const content = contentFolder({ '../draft.txt': source, ...files });
  return run(content, '--as', 'service', '--json', join(content, '../draft.txt'));
}

const required = neededFiles.length;

test('a sound folder exits 0, even with a warning', async () => {
  const { code, out } = await run(contentFolder({ 'notes.txt': '' }));
  expect([code, out]).toEqual([0, `Checked ${required} files: no problems, 1 warning.\n`]);
});

test('problems in several files are listed in one run, and exit 1', async () => {
  const content = contentFolder({ 'services/a.md': '', 'services/b.md': service('order: x') });
  const { code, out, err } = await run(content);
  expect([code, out]).toEqual([1, `Checked ${required + 2} files: 2 problems.\n`]);
  expect(err).toContain(`${content}/services/a.md:1\n`);
  expect(err).toContain(`${content}/services/b.md:4  order\n`);
});

test('--launch exits 1 on unfinished content', async () => {
  expect((await run(contentFolder(), '--launch')).code).toBe(1);
});

test('--json prints only the record, filled and with tidy links', async () => {
  const fields = 'hero:\n  actions:\n    - label: ${company}\n      link: https://acme.test/about/';
  const { code, out, err } = await runOnLooseFile(
    service(fields, '${clients} `${HOME}` [a](/about/) <b>'),
  );
  expect([code, err]).toEqual([0, expect.stringContaining('HTML is not run')]);
  expect(JSON.parse(out)).toEqual({
    title: 'Red team',
    description: 'A rehearsal.',
    hero: { actions: [{ label: 'Acme Defence', link: '/about' }] },
    body: '50+ `${HOME}` [a](/about) <b>',
  });
});

test.each<[string, Files, string]>([
  [service('', '[a](#nowhere)'), {}, 'draft.txt:6\n  "#nowhere" leads to no heading.'],
  [service(), { 'site.md': '' }, 'because site.md has a problem'],
])('--json prints no record when there is a problem (%#)', async (source, files, message) => {
  expect(await runOnLooseFile(source, files)).toEqual({
    code: 1,
    out: '',
    err: expect.stringContaining(message),
  });
});

test('a file in the content folder needs no --as', async () => {
  const content = contentFolder();
  expect((await run(content, join(content, 'legal/terms.md'))).out).toBe(
    'Checked 1 file: no problems.\n',
  );
});

test('a file that is checked alone is told of unused text only if it is no page', async () => {
  const withText = (file: string) => ({ [file]: fileWith(file, {}, 'Some words.') });
  const content = contentFolder({ ...withText('legal/terms.md'), ...withText('emails.md') });
  const said = async (file: string) =>
    Object.values(await run(content, join(content, file))).join();
  expect(await said('legal/terms.md')).not.toContain('not shown anywhere');
  expect(await said('emails.md')).toContain('not shown anywhere');
});

test.each([
  [['--lanch'], "Unknown option '--lanch'."],
  [['--as'], "Option '--as <value>' argument missing."],
  [['--encoding', 'utf-16le'], '--encoding needs --fix.'],
  [['--fix', '--encoding', 'ansi'], '"ansi" is not an encoding.'],
  [['--json'], '--json needs a file to read.'],
  [['--as', 'servise', __filename], '"servise" is not a kind of file. Did you mean "service"?'],
  [[__filename], 'Say what kind of file this is, as in --as service.'],
  [['a.md', 'b.md'], 'Name one file at a time.'],
  [['--as', 'page', 'nowhere.md'], 'There is no file at "nowhere.md".'],
  [['--content', 'nowhere'], 'There is no folder at "nowhere".'],
])('%j is a mistyped command', async (args, message) => {
  expect(await run(__dirname, ...args)).toEqual({
    code: 2,
    out: '',
    err: expect.stringContaining(message),
  });
});

describe('--fix', () => {
  const forgiven =
    '\r\n---\r\n# Checked by Zoë\r\nTitle: Rated #1: café # for now\r\ndescription: No\r\nhero:\r\n\t# Short\r\n\tbadges: a, b\r\n---\r\nIt’s £5';

  test('keeps the comment on a field that it leaves out', async () => {
    const source = '---\r\nTitle: A\r\n# Ask Zoë\r\nsummary: # by Friday\r\ndescription: B\r\n---';
    const content = contentFolder({ 'services/a.md': source });
    await run(content, '--fix');
    expect(readFileSync(join(content, 'services/a.md'), 'utf8')).toBe(
      '---\n# Ask Zoë\n# by Friday\n\ntitle: A\ndescription: B\n---\n',
    );
  });

  test('rewrites a forgiven file once, with its comments', async () => {
    const content = contentFolder({ 'services/a.md': encode(forgiven, 'utf16') });
    const path = join(content, 'services/a.md');
    expect((await run(content, '--fix')).out).toBe(
      `Rewrote ${path}\nChecked ${required + 1} files: no problems.\n`,
    );
    expect(readFileSync(path, 'utf8')).toBe(`---
# Checked by Zoë
title: "Rated #1: café" # for now
description: "No"
hero:
  # Short
  badges:
    - a
    - b
---

It’s £5
`);
    expect((await run(content, '--fix')).out).not.toContain('Rewrote');
  });

  test.each([
    ['a clean file in its own style', service("keywords:   ['a', b] # mine", 'Text\n')],
    ['a literal block', service('hero:\n  lead: |\n    One line.', 'Text\n')],
    ['a folded block', service('hero:\n  lead: >\n    One\n    line.', 'Text\n')],
    ['a file with an error', service('Summary: a: b\norder: x')],
  ])('leaves %s untouched', async (_, source) => {
    const content = contentFolder({ 'services/a.md': source });
    await run(content, '--fix');
    expect(readFileSync(join(content, 'services/a.md'), 'utf8')).toBe(source);
  });
});

test('errors come first, and each kind of warning takes one line unless all are asked for', async () => {
  const long = (name) => [
    `services/${name}.md`,
    fileWith('services/a.md', { title: name.repeat(70), description: name }),
  ];
  const content = contentFolder({
    ...Object.fromEntries([...'abc'].map(long)),
    'services/z.md': 'No fields.',
  });
  const linesOf = async (...args) =>
    (await run(content, ...args)).err.replaceAll(content, '').trim().split('\n');
  expect(await linesOf()).toEqual([
    '/services/z.md:1',
    expect.stringContaining('Start the file'),
    '',
    expect.stringMatching(/^\/services\/a.md:2 .* Warning: This is 70 .* \(2 more like this\)$/),
    'To see every warning, run the check with --all',
  ]);
  expect((await linesOf('--all')).filter((line) => line.includes('Warning'))).toHaveLength(3);
});
