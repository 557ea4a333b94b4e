import type { Browser } from 'playwright-core';
import { openBrowser } from '../screenshots/capture';
import { median } from './figures';

export interface Search {
  milliseconds: number;
  bytes: number;
}

async function searchOnce(browser: Browser, url: string, query: string): Promise<Search> {
  const context = await browser.newContext();
  const page = await context.newPage();
  await page.goto(`${url}/search`, { waitUntil: 'networkidle' });
  await page.waitForSelector('body[data-ready]');

  const sizes: Promise<number>[] = [];
  context.on('response', (response) => {
    sizes.push(
      response
        .request()
        .sizes()
        .then(({ responseBodySize }) => responseBodySize),
    );
  });
  const start = performance.now();
  await page.locator('main input[type=search]').fill(query);
  await page.locator('main ol mark').first().waitFor();
  const milliseconds = performance.now() - start;
  const bytes = (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0);
  await context.close();
  return { milliseconds, bytes };
}

/** From typing to the first results, with nothing cached. The median of the runs. */
export async function measureSearch(url: string, query: string, runs: number): Promise<Search> {
  const browser = await openBrowser();
  try {
    const all: Search[] = [];
    for (let run = 0; run < runs; run++) all.push(await searchOnce(browser, url, query));
    return {
      milliseconds: median(all.map(({ milliseconds }) => milliseconds)),
      bytes: median(all.map(({ bytes }) => bytes)),
    };
  } finally {
    await browser.close();
  }
}
