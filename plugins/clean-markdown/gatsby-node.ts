import { readFileSync } from 'node:fs';
import type { GatsbyNode } from 'gatsby';
import type { FileSystemNode } from 'gatsby-source-filesystem';
import type { CleanFrontmatter } from '../../src/build/entry-nodes';
import { escapeRawHtml } from '../../src/content/markdown/escape-html';
import { readEntry } from '../../src/content/read/entry';

// Under `npm run dev`, a file with a mistake keeps its page as it last was.
const lastGood = new Map<string, string>();

/**
 * gatsby-transformer-remark guesses at numbers and dates, and stops at an unquoted colon. This
 * hands it each file as the site's own reader understood it.
 */
export const onCreateNode: GatsbyNode<FileSystemNode>['onCreateNode'] = ({ node }) => {
  if (node.internal.type !== 'File' || !node.internal.mediaType?.endsWith('markdown')) return;

  const { entry } = readEntry(node.relativePath, readFileSync(node.absolutePath));
  if (entry) {
    const { record, body, ...source } = entry;
    const frontmatter: CleanFrontmatter = { ...record, source };
    lastGood.set(node.id, `---json\n${JSON.stringify(frontmatter)}\n---\n${escapeRawHtml(body)}`);
  }
  node.internal.content = lastGood.get(node.id) ?? '\n';
};
