import type { GatsbyNode, Node } from 'gatsby';
import type { FileSystemNode } from 'gatsby-source-filesystem';
import type { Entry } from '../../content/schema/kind';
import { isMarkdown } from '../../engine/read/identify';
import { loadEntry } from '../../engine/read/load';

type CleanFrontmatter = Entry['record'] & { source?: Pick<Entry, 'kind' | 'file' | 'route'> };

// Under `npm run dev`, a file with an error keeps showing its last valid version.
const lastGood = new Map<string, string>();

/**
 * gatsby-transformer-remark guesses at numbers and dates, and fails on an unquoted colon. So this
 * replaces each file's text with a clean version from the site's own reader.
 */
export const cleanMarkdown: GatsbyNode<FileSystemNode>['onCreateNode'] = ({ node }) => {
  if (node.internal.type !== 'File' || !isMarkdown(node.relativePath)) return;

  const { entry } = loadEntry(node.absolutePath, node.relativePath);
  if (entry) {
    const { record, body, ...source } = entry;
    const frontmatter: CleanFrontmatter = { ...record, source };
    lastGood.set(node.id, `---json\n${JSON.stringify(frontmatter)}\n---\n${body}`);
  }
  // Gatsby knows fewer of Markdown's file endings than the reader does.
  node.internal.mediaType = 'text/markdown';
  node.internal.content = lastGood.get(node.id) ?? '\n';
};

/** The entry in the transformer's node. A translation, or a file with a mistake, has none. */
export function entryIn({
  frontmatter,
  rawMarkdownBody,
  fileAbsolutePath,
}: Node): Entry | undefined {
  const { source, ...record } = frontmatter as CleanFrontmatter;
  if (source) return { ...source, record, body: rawMarkdownBody as string };
  if (rawMarkdownBody === '\n' && !record.title) return undefined;
  throw new Error(
    `gatsby-transformer-remark read ${String(fileAbsolutePath)} without src/build/patches/clean-markdown.ts.`,
  );
}
