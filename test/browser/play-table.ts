// Playing at the table, for its tests and for the manual's picture.
import type { Page } from 'playwright-core';

/** Every deal on this page comes from the seed. */
export async function seeded(page: Page, seed: number) {
  await page.addInitScript(`crypto.getRandomValues = (numbers) => numbers.fill(${seed})`);
}

/**
 * Presses the page's own buttons until the game ends or something matches `until`, and gives the number of presses.
 * It hurries the bots, takes each hint, and gives up on a question. It runs in the page, since a game is hundreds of taps.
 */
export function playOn(page: Page, until = '.winner'): Promise<number> {
  return page.evaluate(`(async () => {
    const find = (selector) => document.querySelector(selector);
    for (let presses = 0; presses < 5000; presses++) {
      if (find(${JSON.stringify(`${until}, .winner`)})) return presses;
      const next =
        find('dialog .hinted') ?? find('.hinted') ?? find('.typed + .actions > :last-child') ?? find('.aid') ?? find('.tray .main');
      if (!next) throw new Error('There is nothing to press: ' + document.body.innerText);
      next.click();
      await Promise.resolve();
    }
    throw new Error('The game does not end: ' + document.body.innerText);
  })()`);
}
