// What the site's tests share.
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { site } from '../../src/pipeline/site.js';
import { scratch } from '../support/scratch.js';
import { axeViolations, openPage, PHONE } from './chromium.js';
import { host } from './site-host.js';

export async function publish(dir: string, options: Parameters<typeof host>[1] = {}) {
  const out = scratch();
  const { diagnostics } = await site(dir, { out });
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  return { out, server: await host(out, options) };
}

/** A phone without the service worker, which would fetch the whole site for each test. */
export function openOnline() {
  return openPage({ ...PHONE, serviceWorkers: 'block' });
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
      .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 42)
      .map((control) => 'Too small: ' + control.outerHTML),
  ]`);
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    found.push(...(await axeViolations(page)));
  }
  return found;
}
