import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { loadContent } from '../../../src/engine/read/load';
import { contentFolder } from '../../../src/engine/testing/content-folder';
import { copyFolder } from '../../build/build-copy';
import { unpackReleasedContent } from './content';

const { contentFiles } = loadContent(unpackReleasedContent(dirname(contentFolder())));
const pages = contentFiles.filter(
  ({ route, data, isAllDefaults }) => route && !data?.draft && !isAllDefaults,
);

test.each(pages)('$file, as released at 451aa53, is built at $route', ({ route, language }) => {
  const file = route === '/' ? 'index.html' : `${route}.html`;
  const html = readFileSync(join(copyFolder('netlify'), 'public', file), 'utf8');
  expect(html).toMatch(new RegExp(`<html[^>]* lang="${language ?? 'en'}.*<h1`, 's'));
});
