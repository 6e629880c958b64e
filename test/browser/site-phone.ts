// What the site's tests share.
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { site } from '../../src/pipeline/site.js';
import { scratch } from '../support/scratch.js';
import { axeViolations, openPage, PHONE } from './chromium.js';
import { host } from './site-host.js';
import { unhurried } from './unhurried.js';

export { unhurried };

export async function publish(dir: string, options: Parameters<typeof host>[1] = {}) {
  const out = scratch();
  const { diagnostics } = await site(dir, { out });
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  return { out, server: await host(out, options) };
}

/** A phone without the service worker, which would fetch the whole site for each test. */
export async function openOnline() {
  const page = await openPage({ ...PHONE, serviceWorkers: 'block' });
  await unhurried(page);
  return page;
}

/** The taps or keys of `presses` come 120 ms apart, the first of them after a pause. */
export async function hurried(page: Page, presses: () => Promise<unknown>) {
  await page.evaluate(`addEventListener('click', () => { window.pace = 60; }, { capture: true, once: true })`);
  await presses();
  await page.evaluate('delete window.pace');
}

/** Two touches at one point, or `count`, whatever is there after the first. */
export async function doubleTap(page: Page, target: string | RegExp | Locator, count = 2) {
  const control = typeof target === 'string' || target instanceof RegExp ? button(page, target) : target;
  await control.tap({ trial: true });
  const { x, y, width, height } = (await control.boundingBox())!;
  await hurried(page, async () => {
    for (let left = count; left > 0; left--) await page.touchscreen.tap(x + width / 2, y + height / 2);
  });
}

/** Waits until all that `selector` finds is on the screen, and above the dock. */
export function clearOfDock(page: Page, selector: string) {
  const isClear = `{
    const places = [...document.querySelectorAll('${selector}')].map((each) => each.getBoundingClientRect());
    const dock = document.querySelector('.dock').getBoundingClientRect();
    places.length > 0 && places.every(({ top, bottom }) => top >= 0 && bottom <= dock.top + 1);
  }`;
  // The page's policy would refuse `waitForFunction` its second look at a script given as text.
  return expect.poll(() => page.evaluate(isClear)).toBe(true);
}

export async function tap(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) await button(page, name).tap();
}

export function says(page: Page, text: string | RegExp) {
  return page.getByText(text).first().waitFor();
}

export async function waitUntilSaved(page: Page) {
  await page.waitForFunction(() => (navigator as any).serviceWorker.controller?.state === 'activated');
}

export function button(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true }).first();
}

export function choose(page: Page, name: string) {
  return page.getByRole('radio', { name, exact: true }).last().check();
}

/** Of the screen as it is: what axe-core finds in light and dark, any sideways scroll, and controls under 42 px. */
export async function faults(page: Page) {
  const found: string[] = await page.evaluate(`[
    ...(document.documentElement.scrollWidth > ${PHONE.viewport.width} ? ['It scrolls sideways.'] : []),
    ...[...document.querySelectorAll('button, select, summary, nav a, input[type=text], label:has(input)')]
      .filter((control) => control.checkVisibility() && Math.min(control.offsetWidth, control.offsetHeight) < 42)
      .map((control) => 'Too small: ' + control.outerHTML),
  ]`);
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    found.push(...(await axeViolations(page)));
  }
  return found;
}
