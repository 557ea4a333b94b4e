// One story, on a production build with its own server and headers, and a real Git host.
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import sharp from 'sharp';
import { listFiles } from '../../../src/lib/list-files';
import { buildCopy, copyFolder } from '../../build/build-copy';
import { exampleContent } from '../../build/build-example';
import { buildIfStale } from '../../build/build-site';
import { startServer, type RunningServer } from '../../lib/start-server';
import { isolated } from '../run-cypress';
import { startGitea, type Gitea } from './testing/gitea';
import { changedLines, closedBrowser, newVisit, type Visit, type Writer } from './testing/writer';

const repo = '/repos/rana/site';
let gitea: Gitea,
  site: RunningServer,
  browser: Browser,
  visit: Visit,
  writer: Writer,
  root: string,
  env: object;

const stored = async (file: string) => {
  const { content, sha } = await gitea.ask('rana', 'GET', `${repo}/contents/content/${file}`);
  return { sha, text: Buffer.from(content, 'base64').toString() };
};

async function colleagueChanges(file: string, from: string, to: string) {
  const { sha, text } = await stored(file);
  const content = Buffer.from(text.replace(from, to)).toString('base64');
  await gitea.ask('tariq', 'PUT', `${repo}/contents/content/${file}`, { sha, content });
}

async function signIn(name: string) {
  const scopes = ['write:repository', 'read:user'];
  const { sha1 } = await gitea.ask('rana', 'POST', '/users/rana/tokens', { name, scopes });
  await writer.button(/Sign In Using Access Token/).click();
  await writer.page.getByRole('textbox', { name: 'Personal Access Token' }).fill(sha1);
  await writer.button('Sign In').click();
}

beforeAll(async () => {
  // The builds say what the example lacks for a launch.
  jest.spyOn(console, 'warn').mockImplementation();
  gitea = await startGitea(['rana', 'tariq']);
  await gitea.ask('rana', 'POST', '/user/repos', {
    name: 'site',
    private: true,
    auto_init: true,
    default_branch: 'live',
  });
  await gitea.ask('rana', 'PUT', `${repo}/collaborators/tariq`, { permission: 'write' });
  const files = listFiles(exampleContent).map((file) => ({
    operation: 'create',
    path: `content/${file}`,
    content: readFileSync(join(exampleContent, file), 'base64'),
  }));
  await gitea.ask('rana', 'POST', `${repo}/contents`, { files });

  env = {
    CMS_BACKEND: 'gitea',
    CMS_SERVER_URL: gitea.url,
    CMS_REPO: 'rana/site',
    CMS_BRANCH: 'live',
  };
  root = await buildCopy({ name: 'gitea', content: exampleContent, env: { ...env }, quiet: true });
  site = await startServer(root, isolated);
  browser = await closedBrowser();
  visit = await newVisit(browser);
  writer = await visit.tab(`${site.url}/admin`);
}, 600_000);

afterEach(() =>
  writer.page.screenshot({
    path: `reports/editor/${expect.getState().currentTestName?.replace(/\W+/g, '-')}.png`,
  }),
);
afterAll(() => Promise.all([browser?.close(), site?.stop(), gitea?.stop()]));

test('a writer signs in with a token, under the firm’s name and logo, and no eval', async () => {
  const { headers } = await fetch(`${site.url}/admin`);
  expect(headers.get('content-security-policy')).toContain("script-src 'self';");
  await writer.page.getByRole('heading', { name: 'Barbican & Keep' }).waitFor();
  await signIn('first');
  await writer.list().getByText('About').waitFor();
  expect(
    await writer.page
      .locator('img[src="/icon-192.png"]')
      .first()
      .evaluate((logo: HTMLImageElement) => logo.naturalWidth),
  ).toBe(192);
});

test('Stores: the check knows the repository’s pages and pictures, and a change with its upload is one commit', async () => {
  const before = (await stored('blog/first-drill.md')).text;
  await writer.open('blog/entries/first-drill');
  await writer.type('body', ' Bring lanterns.');
  const picture = await sharp({
    create: { width: 900, height: 400, channels: 3, background: 'teal' },
  })
    .png()
    .toBuffer();
  await writer.upload(await writer.reach('image'), 'Lanterns.png', picture);
  await writer
    .field('image')
    .getByText(/Screen readers will skip this image/)
    .waitFor();
  await writer.type('alt', 'Lanterns on a wall');
  await writer.save();

  expect(changedLines(before, (await stored('blog/first-drill.md')).text)).toEqual([
    '+image: /images/lanterns.png',
    '+alt: Lanterns on a wall',
    '-We will try again next month.',
    '+We will try again next month. Bring lanterns.',
  ]);
  const [commit] = await gitea.ask('rana', 'GET', `${repo}/commits?limit=1`);
  expect(commit.files.map(({ filename }) => filename).sort()).toEqual([
    'content/blog/first-drill.md',
    'content/images/lanterns.png',
  ]);

  await writer.open('blog/entries/reading-the-logs');
  await writer.notes().getByText('The check finds no mistake.').waitFor();
});

test('a colleague’s change to the same page is not overwritten, and one to another page is no hindrance', async () => {
  await writer.open('blog/entries/an-aside');
  await writer.type('title', ' of mine');
  await colleagueChanges('blog/an-aside.md', 'title: An aside', 'title: Their aside');
  await writer.button('Save').click();
  const warning = writer.page.getByRole('alertdialog');
  expect(await warning.innerText()).toMatch(/their changes will be lost/);
  await warning.getByRole('button', { name: 'Cancel' }).click();
  expect((await stored('blog/an-aside.md')).text).toContain('title: Their aside');

  // Nor is it overwritten by the recovery copy, which is older than their change.
  await writer.page.reload();
  await writer.button('Restore').click();
  await writer.preview().getByText('An aside of mine').first().waitFor();
  expect(await writer.refusal()).toMatch(/Nothing was saved/);
  expect((await stored('blog/an-aside.md')).text).toContain('title: Their aside');

  await writer.open('blog/entries/second-drill');
  await writer.type('title', ' done');
  await colleagueChanges('blog/first-drill.md', 'Nobody rang', 'No one rang');
  await writer.save();
  expect((await stored('blog/second-drill.md')).text).toContain('title: Second drill done');
});

test('when the token ends, signing in again brings the words back', async () => {
  await writer.open('blog/entries/first-drill');
  await writer.type('body', ' And rope.');
  await gitea.ask('rana', 'DELETE', '/users/rana/tokens/first');
  await writer.page.waitForTimeout(1500);
  expect(await writer.refusal()).toMatch(/error while saving/);
  await writer.page.reload();
  await signIn('second');
  await writer.button('Restore').click();
  await writer.preview().getByText('And rope.').waitFor();
  await writer.save();
  expect((await stored('blog/first-drill.md')).text).toMatch(
    /No one rang[^]*Bring lanterns\. And rope\./,
  );
});

test('a service is renamed, another is retired, and a deletion shows what it breaks', async () => {
  await writer.open('services/entries/red-team');
  await writer.rename('siege');
  await writer.save();
  await writer.open('services/entries/compliance');
  await writer.choose(await writer.reach('retiredTo'), 'Choose…', 'Red Team');
  await writer.save();

  const { text } = await stored('services/tabletop-exercises.md');
  await writer.open('services/entries/tabletop-exercises');
  await writer.menu(/Delete/);
  await writer.page.getByRole('alertdialog').getByRole('button', { name: 'Delete' }).click();
  const banner = writer.page.locator('.site-banner');
  expect(await banner.innerText()).toContain('"/services/tabletop-exercises" leads to no page');
  const content = Buffer.from(text).toString('base64');
  await gitea.ask('tariq', 'POST', `${repo}/contents/content/services/tabletop-exercises.md`, {
    content,
  });
  await writer.page.reload();
  await writer.list().getByText('Tabletop').waitFor();
  await banner.waitFor({ state: 'detached' });
  expect(visit.surprises).toEqual([]);
});

test('the site that is built from the repository has all of it', async () => {
  const clone = copyFolder('gitea-clone');
  for (const folder of [clone, join(root, 'content')])
    rmSync(folder, { recursive: true, force: true });
  execFileSync('git', [
    'clone',
    '--quiet',
    `${gitea.url.replace('//', '//rana:rana@')}/rana/site.git`,
    clone,
  ]);
  cpSync(join(clone, 'content'), join(root, 'content'), { recursive: true });
  await site.stop();
  await buildIfStale(root, { ...process.env, ...env }, { quiet: true });
  site = await startServer(root, isolated);

  const get = (path: string) => fetch(site.url + path, { redirect: 'manual' });
  expect(await (await get('/blog/first-drill')).text()).toMatch(
    /alt="Lanterns on a wall"[^]*Bring lanterns\. And rope\./,
  );
  for (const from of ['/services/red-team', '/services/compliance']) {
    expect((await get(from)).headers.get('location')).toBe('/services/siege');
  }
  expect((await get('/ar/services/red-team')).headers.get('location')).toBe('/ar/services/siege');
  expect(await (await get('/ar/services/siege')).text()).toContain('نضرب الحصار');
  expect(await (await get('/')).text()).not.toMatch(/href="\/services\/(red-team|compliance)/);
}, 600_000);
