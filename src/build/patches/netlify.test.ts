import { existsSync, readFileSync } from 'node:fs';
import type { IAdapter, RoutesManifest } from 'gatsby';
import createAdapter from 'gatsby-adapter-netlify';
import { folderWith } from '../../server/testing/folder';
import { netlifyAdapter } from './netlify';

// The real adapter, unless a test stands in for a later version of it.
jest.mock('gatsby-adapter-netlify', () => jest.fn());
const realAdapter = (): IAdapter => jest.requireActual('gatsby-adapter-netlify').default();

const rules = [{ source: '/*', headers: [{ key: 'X-Frame-Options', value: 'DENY' }] }];
const script = { type: 'static', path: '/app.js', filePath: 'public/app.js', headers: [] };
const lost = { type: 'static', path: '/ar/404', filePath: 'public/ar/404/index.html', headers: [] };
const contact = { type: 'function', path: '/api/contact', functionId: 'contact-js' };
const routes = [script, lost, contact];
const lambda = { functionId: 'contact-js', requiredFiles: [], pathToEntryPoint: 'public/app.js' };

const project = process.cwd();
afterEach(() => process.chdir(project));

async function adapt(routesManifest: object[], adapter = realAdapter()): Promise<void> {
  process.chdir(
    folderWith({
      'public/app.js': '',
      'dist/hosting.json': JSON.stringify({ redirects: [{ from: '/ar/r&d/*', to: '/$&' }] }),
      'public/ar/404/index.html': '',
      '.generated/function.bundle':
        'exports.netlifyFunctions = { contact() {} }; exports.netlifyTriggers = {};',
      '.netlify/functions-internal/contact-js/contact-js.js': 'from an earlier build',
    }),
  );
  jest.mocked(createAdapter).mockReturnValue(adapter);
  const context = { routesManifest: routesManifest as RoutesManifest, functionsManifest: [lambda] };
  await netlifyAdapter(rules).adapt(context as never);
}

test("writes the site's headers and redirects, a true 404 and functions in the current style only", async () => {
  await adapt(routes);
  expect(readFileSync('public/_headers', 'utf8')).toContain('/*\n  X-Frame-Options: DENY');
  expect(readFileSync('public/_redirects', 'utf8').match(/^\/.*/gm)).toEqual([
    '/ar/r&d/*  /$&  301',
    '/ar/*  /ar/404.html  404',
  ]);
  expect(existsSync('.netlify/v1/functions/contact/contact.mjs')).toBe(true);
  expect(existsSync('.netlify/functions-internal')).toBe(false);
});

test.each([
  ['lists the functions among its routes', [script, lost]],
  ['/api/other would not run on Netlify', [...routes, { ...contact, path: '/api/other' }]],
])("when Gatsby's routes change, the build stops with: %s", async (message, changed) => {
  await expect(adapt(changed)).rejects.toThrow(message);
});

const ignoring = (replaced: object): Partial<IAdapter> => ({
  adapt: (context) => realAdapter().adapt({ ...context, ...replaced }),
});

test.each([
  ['keeps its build cache in `cache`', { cache: undefined }],
  ['writes `headerRoutes` to public/_headers', ignoring({ headerRoutes: undefined })],
  ['writes no function of its own', ignoring({ functionsManifest: [lambda] })],
])('when the adapter changes, the build stops with: %s', async (message, change) => {
  await expect(adapt(routes, { ...realAdapter(), ...change })).rejects.toThrow(message);
});
