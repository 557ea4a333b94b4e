import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import GithubSlugger from 'github-slugger';
import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';

const pages = readdirSync('docs', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.md'))
  .map((file) => join('docs', file));

const within = (node: Nodes): Nodes[] => [
  node,
  ...('children' in node ? node.children.flatMap(within) : []),
];
const nodesIn = (file: string) => within(fromMarkdown(readFileSync(file)));

function anchorsIn(file: string) {
  const slugger = new GithubSlugger();
  const textOf = (heading: Nodes) =>
    within(heading)
      .map((node) => ('value' in node ? node.value : ''))
      .join('');
  return nodesIn(file)
    .filter(({ type }) => type === 'heading')
    .map((heading) => slugger.slug(textOf(heading)));
}

function leadsSomewhere(link: string, from: string) {
  const [path, anchor] = link.split('#');
  const file = path ? join(dirname(from), path) : from;
  return existsSync(file) && (!anchor || anchorsIn(file).includes(anchor));
}

describe.each(['README.md', 'CONTRIBUTING.md', 'CHANGELOG.md', ...pages])('%s', (file) => {
  const nodes = nodesIn(file);

  test('links only to files and headings that exist', () => {
    const links = nodes.flatMap((node) => ('url' in node ? node.url : []));
    const relative = links.filter((link) => !URL.canParse(link));
    expect(relative.filter((link) => !leadsSomewhere(link, file))).toEqual([]);
  });

  test('names only source paths that exist', () => {
    const paths = nodes.flatMap((node) =>
      node.type === 'inlineCode' || node.type === 'code'
        ? (node.value.match(/(?<![\w./-])(src|scripts|cypress|plugins|defaults)\/[\w./-]*/g) ?? [])
        : [],
    );
    expect(paths.filter((path) => !existsSync(path))).toEqual([]);
  });
});
