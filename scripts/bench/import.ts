import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { toHtml } from 'hast-util-to-html';
import { markdownToHtmlTree } from '../../src/content/markdown/parse';
import { writeExport } from '../../src/wordpress/testing';
import { projectRoot } from '../lib/processes';
import { megabytes, seconds, times } from './figures';
import { post } from './generated-posts';
import { withPeakMemory } from './peak-memory';
import { measureColumns, measureRow, type Table } from './report';

async function sample(posts: number): Promise<{ posts: number; time: number; memory: number }> {
  const root = mkdtempSync(join(tmpdir(), 'postern-import-'));
  const content = join(root, 'content');
  cpSync(join(projectRoot, 'content'), content, { recursive: true });
  const items = Array.from({ length: posts }, (_, at) => {
    const text = toHtml(markdownToHtmlTree(post(at + 1).replace(/^[^]*?\n---\n/, '')));
    const more = `<category domain="post_tag" nicename="topic-${at % 20}">Topic ${at % 20}</category>`;
    const html = `${text}<p><a href="/2024/05/note-${Math.floor(at / 2)}/">Earlier</a></p>`;
    return { id: at + 1, name: `note-${at}`, html, more };
  });
  const args = [
    'scripts/bootstrap.mjs',
    'import',
    writeExport(content, items),
    '--content',
    content,
  ];
  const start = performance.now();
  const [{ stdout }, memory] = await withPeakMemory(() =>
    promisify(execFile)(process.execPath, [...args, '--uploads', root], { cwd: projectRoot }),
  );
  const time = performance.now() - start;
  rmSync(root, { recursive: true });
  if (!stdout.includes(`Imported ${posts} posts`)) throw new Error(stdout);
  return { posts, time, memory };
}

export async function measureImport(): Promise<Table> {
  const [few, many] = [await sample(500), await sample(5000)];
  return {
    method:
      'Import: one run of npm run import at each size, with generated posts of about 900 words and no pictures.',
    columns: measureColumns,
    rows: [
      measureRow('500 posts', few.time, seconds),
      measureRow('5,000 posts', many.time, seconds),
      measureRow('  against 500', many.time / few.time, times, { atMost: 12 }),
      measureRow('Peak memory, 5,000 posts', many.memory, megabytes, { under: 1e9 }),
    ],
    samples: [few, many],
  };
}
