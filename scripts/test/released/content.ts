import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';

/** Replaces `root`'s content folder with the one released at a commit. Returns its path. */
export function unpackReleasedContent(
  root: string,
  commit: '451aa53' | '21813ea' = '451aa53',
): string {
  const content = join(root, 'content');
  rmSync(content, { recursive: true, force: true });
  execFileSync('tar', ['-xzf', join(__dirname, `content-${commit}.tar.gz`)], { cwd: root });
  return content;
}
