import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { parse, type DefaultTreeAdapterMap, type Token } from 'parse5';

function findScripts(node: DefaultTreeAdapterMap['node']): Token.Location[] {
  if (node.nodeName === 'script' && node.sourceCodeLocation) return [node.sourceCodeLocation];
  return 'childNodes' in node ? node.childNodes.flatMap(findScripts) : [];
}

/** Cuts out the script elements, and leaves every other byte as it was. */
export function removeScripts(html: string): string {
  return findScripts(parse(html, { sourceCodeLocationInfo: true })).reduceRight(
    (rest, { startOffset, endOffset }) => rest.slice(0, startOffset) + rest.slice(endOffset),
    html,
  );
}

/** A copy of the build for its own server, so that headers and compression are the same. */
export function copyWithoutScripts(root: string, routes: string[]): string {
  const copy = join(root, '.generated', 'without-scripts');
  rmSync(copy, { recursive: true, force: true });
  for (const folder of ['public', 'dist']) {
    cpSync(join(root, folder), join(copy, folder), { recursive: true });
  }

  for (const route of routes) {
    const page = join(copy, 'public', decodeURI(route), 'index.html');
    const html = removeScripts(readFileSync(page, 'utf8'));
    writeFileSync(page, html);
    if (existsSync(`${page}.br`)) writeFileSync(`${page}.br`, brotliCompressSync(html));
    if (existsSync(`${page}.gz`)) writeFileSync(`${page}.gz`, gzipSync(html, { level: 9 }));
  }
  return copy;
}
