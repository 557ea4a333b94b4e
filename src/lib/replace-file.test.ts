import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { contentFolder, fileWith } from '../engine/testing/content-folder';
import { folderWith } from '../server/testing/folder';
import { rewriteFile } from './replace-file';

test('a rewritten file keeps its permissions, and a link still leads to it', () => {
  const folder = folderWith({ 'a.md': 'old' });
  const [file, link] = [join(folder, 'a.md'), join(folder, 'link.md')];
  chmodSync(file, 0o640);
  symlinkSync(file, link);
  rewriteFile(link, 'new');
  expect([readFileSync(file, 'utf8'), statSync(file).mode & 0o777]).toEqual(['new', 0o640]);
});

test('--fix with no room to write leaves the post whole, and says so', () => {
  const sound = fileWith('blog/a.md', { date: '2020-01-01' }, 'Some words. '.repeat(1000));
  const post = sound.replace(/^title: .*/m, 'title: Red team: a guide');
  const content = contentFolder({ 'blog/a.md': post });
  const command = 'ulimit -f 8; exec "$0" --require tsx/cjs scripts/check.ts --fix --content "$1"';
  const env = { ...process.env, TSX_DISABLE_CACHE: '1' };
  const { status, stderr } = spawnSync('/bin/sh', ['-c', command, process.execPath, content], {
    env,
  });
  expect([status, String(stderr)]).toEqual([
    1,
    expect.stringMatching(/a\.md could not be written \(EFBIG\)/),
  ]);
  expect(readFileSync(join(content, 'blog/a.md'), 'utf8')).toBe(post);
  expect(readdirSync(join(content, 'blog'))).toEqual(['a.md']);
});
