import { join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';
import { Failure } from '../../src/lib/failure';
import { findChromium } from '../lib/chromium';
import { interrupted } from '../lib/processes';
import { fileOf, widths } from './shots';

export async function openBrowser(args: string[] = []): Promise<Browser> {
  const executablePath = await findChromium();
  if (!executablePath)
    throw new Failure('Chromium was not found. Put it on PATH or set CHROME_PATH.');
  return chromium.launch({ executablePath, args, handleSIGINT: false });
}

/** Saves the whole of each page at each width. */
export async function capture(url: string, routes: string[], folder: string): Promise<void> {
  const browser = await openBrowser();
  try {
    for (const width of widths) {
      const viewport = { width, height: 900 };
      const page = await browser.newPage({ viewport, reducedMotion: 'reduce' });
      for (const route of routes) {
        interrupted.throwIfAborted();
        await page.goto(url + route);
        await page.waitForSelector('body[data-ready]');
        // A key has the whole page laid out.
        await page.keyboard.press('Shift');
        // Pictures below the fold would otherwise never load.
        await page.evaluate(() =>
          Promise.allSettled([
            document.fonts.ready,
            ...[...document.images].map((image) =>
              Object.assign(image, { loading: 'eager' }).decode(),
            ),
          ]),
        );
        await page.screenshot({ path: join(folder, fileOf(route, width)), fullPage: true });
      }
    }
  } finally {
    await browser.close();
  }
}
