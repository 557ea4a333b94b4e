import type { Page } from 'playwright-core';

// These run in the browser as text, because tsx adds helpers of its own to a function.
const until = (condition: string): string => `new Promise(function look(resolve) {
  if (${condition}) resolve(performance.now());
  else setTimeout(look, 0, resolve);
})`;

const previewed = (words: string): string => `document.querySelector('iframe.preview')
  ?.contentDocument?.querySelector('iframe')?.contentDocument?.querySelector('h1')
  ?.closest('body').textContent.includes(${JSON.stringify(words)})`;

const closed = `!document.querySelector('[data-key-path]')`;

const whenNext = (type: string): string =>
  `addEventListener('${type}', () => (window.began = performance.now()), { capture: true, once: true })`;

/** Milliseconds by the page's own clock, from the event that `act` causes until `end` is true. */
async function time(
  page: Page,
  event: string,
  end: string,
  act: () => Promise<unknown>,
): Promise<number> {
  await page.evaluate(`${whenNext(event)}; void (window.ended = ${until(end)})`);
  await act();
  return page.evaluate<number>('window.ended.then((ended) => ended - window.began)');
}

export type Timing = Record<'opening' | 'keystroke' | 'saving', number>;

// Long enough for the checks that follow a save or a keystroke, which would slow the next step.
const restMs = 1500;

/** Opens a form, types a letter into one field, and saves it. */
export async function editOnce(page: Page, form: string, path: string): Promise<Timing> {
  await page.waitForTimeout(restMs);
  const opening = await time(page, 'hashchange', previewed(''), () =>
    page.evaluate(`location.hash = '/collections/${form}'`),
  );

  const field = page.locator(`[data-key-path="${path}"] input`).first();
  while ((await field.count()) === 0) {
    await page.evaluate(
      `document.querySelector('[data-mode=edit] .placeholder')?.scrollIntoView()`,
    );
  }
  await field.press('End');
  await page.waitForTimeout(restMs);
  const typed = `${await field.inputValue()}x`;
  const keystroke = await time(page, 'keydown', previewed(typed), () => field.press('x'));

  await page.waitForTimeout(restMs);
  const saving = await time(page, 'click', closed, () =>
    page.getByRole('button', { name: 'Save' }).click(),
  );
  return { opening, keystroke, saving };
}
