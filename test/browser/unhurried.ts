import type { Page } from 'playwright-core';

/** Stamps each press a second after the last, so that a test's taps are deliberate however fast or slow the machine. */
export async function unhurried(page: Page) {
  await page.context().addInitScript(`{
    let value = 1000;
    for (const type of ['keydown', 'mousedown', 'click']) {
      addEventListener(type, (event) => {
        value += window.pace ?? 1000;
        Object.defineProperty(event, 'timeStamp', { value });
      }, true);
    }
  }`);
}
