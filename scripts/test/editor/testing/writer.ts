import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { diffLines } from 'diff';
import { lookup } from 'mrmime';
import type { Browser, BrowserContext, Locator, Page } from 'playwright-core';
import { copySources } from '../../../build/build-copy';
import { exampleContent } from '../../../build/build-example';
import { serveEditor } from '../../../lib/serve-editor';
import { openBrowser } from '../../../screenshots/capture';

/** Tries an expectation until it holds. */
export async function eventually(check: () => unknown, waitMs = 30_000): Promise<void> {
  for (const end = Date.now() + waitMs; ; await sleep(100)) {
    try {
      return void (await check());
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

/** What a writer does in one tab. */
export class Writer {
  constructor(readonly page: Page) {}

  button = (name: string | RegExp): Locator => this.page.getByRole('button', { name, exact: true });
  field = (path: string): Locator => this.page.locator(`[data-key-path="${path}"]`);
  preview = (): Locator =>
    this.page.frameLocator('iframe.preview').frameLocator('iframe').locator('body');
  notes = (): Locator => this.field('_notes');
  list = (): Locator => this.page.getByRole('grid');

  async go(address: string): Promise<void> {
    await this.page.getByRole('searchbox').or(this.button('Save')).first().waitFor();
    await this.page.evaluate(`location.hash = ${JSON.stringify(`/collections/${address}`)}`);
  }

  /** Opens a form, such as blog/entries/first-drill, and waits for its first check. */
  async open(form: string): Promise<void> {
    await this.go('settings');
    await this.notes().waitFor({ state: 'detached' });
    await this.go(form);
    await this.checked();
  }

  async checked(): Promise<void> {
    await this.notes().getByRole('status').filter({ hasNotText: 'Checking' }).waitFor();
  }

  /** Scrolls down the form until a field is drawn. */
  async reach(path: string): Promise<Locator> {
    await eventually(async () => {
      await this.page.evaluate(
        `document.querySelector('[data-mode=edit] .placeholder')?.scrollIntoView()`,
      );
      await this.field(path).waitFor({ timeout: 150 });
    });
    await this.field(path).scrollIntoViewIfNeeded();
    return this.field(path);
  }

  async box(path: string): Promise<Locator> {
    return (await this.reach(path))
      .locator('[contenteditable=true], input, textarea')
      .locator('visible=true')
      .first();
  }

  /** Key by key, after what is there. A line break is Enter. */
  async type(path: string, words: string): Promise<void> {
    await (await this.box(path)).click();
    await this.page.keyboard.press('Control+End');
    await this.page.keyboard.type(words, { delay: 15 });
  }

  async save(): Promise<void> {
    await this.button('Save').click();
    const refusal = this.page.getByRole('alertdialog');
    await eventually(async () => {
      if ((await this.notes().count()) > 0 && !(await refusal.isVisible()))
        throw new Error('Not saved.');
    });
    if (await refusal.isVisible()) throw new Error(await refusal.innerText());
  }

  /** Presses Save, and gives the reasons for which it was refused. */
  async refusal(): Promise<string> {
    await this.button('Save').click();
    const words = await this.page.getByRole('alertdialog').innerText();
    await this.button('OK').click();
    await this.page.getByRole('alertdialog').waitFor({ state: 'detached' });
    return words;
  }

  async menu(name: string | RegExp): Promise<void> {
    await this.button('Show Editor Options').click();
    await this.page.getByRole('menuitem', { name }).click();
  }

  async rename(slug: string): Promise<void> {
    await this.menu('Edit Slug');
    const box = this.page.getByRole('textbox', { name: 'Slug' });
    await this.button('Edit Slug').click();
    await box.fill(slug);
    await box.press('Enter');
  }

  async choose(within: Locator, list: string, label: string): Promise<void> {
    const menu = within.getByRole('combobox', { name: list });
    await menu.focus();
    const option = menu.locator('option', { hasText: label }).first();
    await menu.selectOption(await option.getAttribute('value'));
  }

  async upload(within: Locator, name: string, buffer: Buffer): Promise<void> {
    await within.getByRole('button', { name: 'Browse' }).first().click();
    const dialog = this.page.getByRole('dialog');
    await dialog
      .locator('input[type=file]')
      .first()
      .setInputFiles({ name, buffer, mimeType: lookup(name) ?? '' });
    await dialog.getByRole('button', { name: 'Insert' }).click();
    await dialog.waitFor({ state: 'detached' });
  }
}

export interface Visit {
  context: BrowserContext;
  /** Uncaught errors, and requests to other hosts. */
  surprises: string[];
  tab(url: string): Promise<Writer>;
}

/** It can find no other host, so a request that the editor's policy lets through fails. */
export const closedBrowser = (): Promise<Browser> =>
  openBrowser(['--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1']);

/** A browser profile of its own. */
export async function newVisit(browser: Browser, width = 1440): Promise<Visit> {
  const context = await browser.newContext({
    viewport: { width, height: 900 },
    locale: 'en-GB',
    timezoneId: 'Asia/Riyadh',
  });
  context.setDefaultTimeout(30_000);
  const surprises: string[] = [];
  context.on('requestfailed', (request) => {
    if (request.failure()?.errorText.includes('NAME_NOT_RESOLVED')) surprises.push(request.url());
  });
  context.on('weberror', (error) => surprises.push(String(error.error().stack)));
  async function tab(url: string): Promise<Writer> {
    const page = await context.newPage();
    await page.goto(url);
    return new Writer(page);
  }
  return { context, surprises, tab };
}

export interface Desk {
  root: string;
  writer: Writer;
  read(file: string): string;
  has(file: string): boolean;
  write(file: string, contents: string | Buffer): void;
  /** Another tab, or this one again after files were changed. */
  tab(): Promise<Writer>;
}

/** For a test file: the editor on a copy of the example site, in a new profile for each test. */
export function onDisk(name: string, content = exampleContent): Desk {
  let browser: Browser, visit: Visit, server: Awaited<ReturnType<typeof serveEditor>>;
  const pathOf = (file: string): string => join(desk.root, 'content', file);
  const desk = {
    read: (file) => readFileSync(pathOf(file), 'utf8'),
    has: (file) => existsSync(pathOf(file)),
    write(file, contents) {
      mkdirSync(dirname(pathOf(file)), { recursive: true });
      writeFileSync(pathOf(file), contents);
    },
    tab: async () => (desk.writer = await visit.tab(`${server.url}/admin/`)),
  } as Desk;

  beforeAll(async () => {
    desk.root = copySources(`editor-${name}`, content);
    browser = await closedBrowser();
    server = await serveEditor(desk.root);
  });
  beforeEach(async () => {
    copySources(`editor-${name}`, content);
    visit = await newVisit(browser);
  });
  afterEach(async () => {
    const path = `reports/editor/${expect.getState().currentTestName?.replace(/\W+/g, '-').slice(0, 80)}.png`;
    await desk.writer.page.screenshot({ path }).catch(() => undefined);
    await visit.context.close();
    expect(visit.surprises).toEqual([]);
  });
  afterAll(() => Promise.all([browser.close(), server.stop()]));
  return desk;
}

/** The lines that differ, with - and + before them. */
export function changedLines(before: string, after: string): string[] {
  return diffLines(before, after).flatMap(({ added, removed, value }) =>
    added || removed
      ? value
          .replace(/\n$/, '')
          .split('\n')
          .map((line) => (added ? '+' : '-') + line)
      : [],
  );
}
