import { execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith } from '../../../src/server/testing/folder';
import { projectRoot } from '../../lib/processes';

jest.setTimeout(120_000);

const git = (cwd, ...args) =>
  execFileSync(
    'git',
    [
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@site.example',
      '-c',
      'commit.gpgsign=false',
      ...args,
    ],
    { cwd, encoding: 'utf8', stdio: 'pipe' },
  );
const commit = (cwd) => git(cwd, 'add', '--all') + git(cwd, 'commit', '--message=Change');
const textOf = (root, file) => readFileSync(join(root, file), 'utf8');

function replace(root, file, old, words) {
  expect(textOf(root, file)).toMatch(old);
  writeFileSync(join(root, file), textOf(root, file).replace(old, words));
}

function npm(cwd, ...args) {
  const { status, stdout, stderr } = spawnSync('npm', ['run', '-s', ...args], {
    cwd,
    encoding: 'utf8',
  });
  return { status, printed: stderr + stdout };
}

const ownRedirects = '\ufeffFrom;To\r\n/old;/about\r\n';

/** This project as a release, with the example for its content, and a firm's copy of it. */
function releaseAndCopy(isDownload = false) {
  const [release, firm] = [folderWith({}), folderWith({})];
  for (const name of [
    '.gitignore',
    'CHANGELOG.md',
    'package.json',
    'package-lock.json',
    'tsconfig.json',
    'defaults',
    'scripts',
    'src',
    'static',
  ]) {
    cpSync(join(projectRoot, name), join(release, name), { recursive: true });
  }
  cpSync(join(projectRoot, 'example/content'), join(release, 'content'), { recursive: true });
  appendFileSync(join(release, '.gitignore'), 'node_modules\n');
  if (isDownload) {
    cpSync(release, firm, { recursive: true });
    git(firm, 'init');
    commit(firm);
  } else {
    git(release, 'init');
    commit(release);
    git(firm, 'clone', release, '.');
  }
  symlinkSync(join(projectRoot, 'node_modules'), join(firm, 'node_modules'));

  replace(firm, 'content/pages/about.md', /^title: .*/m, 'title: About Northgate');
  replace(
    firm,
    'content/pages/breach-deadlines.md',
    /- tool.regimes.eu-gdpr$/m,
    '- tool.regimes.eu-gdpr.basis',
  );
  writeFileSync(join(firm, 'static/ours.txt'), 'Ours');
  writeFileSync(join(firm, 'content/redirects.csv'), ownRedirects);
  commit(firm);

  replace(release, 'defaults/en/deadlines.yml', /(id: eu-gdpr[^]*?amount:) 72/, '$1 24');
  replace(release, 'content/pages/about.md', /^title: .*/m, 'title: About the stand-in');
  appendFileSync(join(release, 'CHANGELOG.md'), '\n- **Tell your lawyer** of the new limit.\n');
  if (!isDownload) commit(release);
  return { release, firm };
}

function hoursIn(firm) {
  const { stdout } = spawnSync(
    'node',
    ['scripts/check.mjs', '--json', 'content/pages/breach-deadlines.md'],
    { cwd: firm, encoding: 'utf8' },
  );
  return JSON.parse(stdout).tool.regimes.find(({ id }) => id === 'eu-gdpr').rules[0].limits[0]
    .amount;
}

test.each([
  ['a Git address', false],
  ['a folder, by a copy that began as a download', true],
])('a correction arrives from %s, and the firm is told and keeps its words', (_, isDownload) => {
  const { release, firm } = releaseAndCopy(isDownload);
  const [source, head] = [
    isDownload ? release : `file://${release}`,
    git(firm, 'rev-parse', 'HEAD'),
  ];
  const { status, printed } = npm(firm, 'upgrade', '--', source);
  expect({ status, printed }).toEqual({
    status: 0,
    printed: expect.stringMatching(
      /changes EU GDPR[^]*amount 72[^]*now "amount 24[^]*Tell your lawyer[^]*Yours are kept.\s+content\/pages\/about.md\n/,
    ),
  });
  expect(textOf(firm, 'content/redirects.csv')).toBe(ownRedirects);
  expect([hoursIn(firm), git(firm, 'rev-parse', 'HEAD')]).toEqual([24, head]);
  expect(textOf(firm, 'content/pages/about.md') + textOf(firm, 'static/ours.txt')).toMatch(
    /About Northgate[^]*Ours/,
  );
  expect(npm(firm, 'check', '--', '--launch').printed).toMatch(
    /^ {2}This release changes EU GDPR/m,
  );
  expect(npm(firm, 'check', '--', '--accept-rules').printed).not.toContain('EU GDPR');

  // The next release tells only what is new in it.
  commit(firm);
  expect(npm(firm, 'upgrade', '--', source).printed).toBe('This copy already has that release.\n');
  appendFileSync(join(release, 'CHANGELOG.md'), '- A later step.\n');
  if (!isDownload) commit(release);
  const later = npm(firm, 'upgrade', '--', source);
  expect(later).toEqual({ status: 0, printed: expect.stringContaining('A later step') });
  expect(later.printed).not.toMatch(/lawyer|starting copy/);
});

test('a failure says why, and leaves the copy as it was', () => {
  const { release, firm } = releaseAndCopy();
  const expectRefusal = (source, why, status = '') => {
    expect(npm(firm, 'upgrade', '--', source)).toEqual({
      status: 1,
      printed: expect.stringMatching(why),
    });
    expect(git(firm, 'status', '--short')).toBe(status);
    expect(() => git(firm, 'rev-parse', '--verify', 'MERGE_HEAD')).toThrow();
  };
  expectRefusal(join(release, 'nowhere'), /does not appear to be a git repository/);

  writeFileSync(join(firm, 'notes.txt'), 'Unsaved');
  expectRefusal(release, /Commit your work first[^]*notes\.txt/, '?? notes.txt\n');
  rmSync(join(firm, 'notes.txt'));

  replace(release, 'defaults/en/form.yml', /^submit: .*\n/m, '');
  expectRefusal(release, /"submit" is missing[^]*upgrade is undone/);

  replace(firm, 'defaults/en/deadlines.yml', /(id: eu-gdpr[^]*?amount:) 72/, '$1 96');
  commit(firm);
  expectRefusal(release, /both changed these files[^]*defaults\/en\/deadlines\.yml/);
});
