import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'parse5';
import { listFiles } from '../../../lib/list-files';

// Set in jest.built.config.mjs.
declare const builtSite: string;

export const inSite = (...path: string[]) => join(builtSite, ...path);

export const files = listFiles(inSite('public')).filter((file) => !file.startsWith('admin/'));

export const read = (file) => readFileSync(inSite('public', file), 'utf8');

/** The bytes that the server sends to a browser that takes Brotli. */
export function sent(file) {
  const path = inSite('public', file);
  return readFileSync(existsSync(`${path}.br`) ? `${path}.br` : path).length;
}

function elementsOf(node) {
  const own = node.tagName && {
    tag: node.tagName,
    text: node.childNodes[0]?.value ?? '',
    ...Object.fromEntries(node.attrs.map(({ name, value }) => [name, value])),
  };
  return [own || [], (node.childNodes ?? []).flatMap(elementsOf)].flat();
}

export const pages = files
  .filter((file) => file.endsWith('index.html'))
  .map((file) => {
    const elements = elementsOf(parse(read(file)));
    const all = (wanted) =>
      elements.filter((each) =>
        Object.entries(wanted).every(([key, value]) => each[key] === value),
      );
    const { 'data-route': route, 'data-scripts': own, 'data-view': view } = all({ tag: 'main' })[0];
    const inline = all({ tag: 'script' }).filter(
      ({ type, src }) => !src && type !== 'application/ld+json',
    );
    const scripts = [
      ...inline.flatMap((each) => each['data-src'] ?? []),
      ...(own?.split(' ') ?? []),
    ];
    return { file, route, scripts, inline, view, all };
  });

export const indexed = pages.filter(({ all }) => all({ name: 'robots' }).length === 0);
