import { join } from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { serve } from '../studio/client.js';
import { copyDeck, scratch, verseDeck } from '../support/scratch.js';
import { openPage } from './chromium.js';

export const DESKTOP = { viewport: { width: 1280, height: 800 }, locale: 'en-GB' };

export async function openStudio(folder: string, hash = '', options = {}) {
  const running = await serve(folder);
  const page = await openPage({ ...DESKTOP, ...options });
  await page.goto(running.url + hash);
  await page.locator('.verdict').waitFor();
  return { ...running, page };
}

/** A copy of a shipped deck, open at one of its sections. */
export function openShipped(id: string, section = 'cards') {
  return openStudio(copyDeck(id, scratch()), `#${id}/${section}`);
}

export function openVerses(references: string[], deckLines = '') {
  return openStudio(join(scratch(verseDeck(references, 'memory', deckLines)), 'memory'));
}

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const field = (page: Page, name: string) => page.locator('main').getByLabel(name, { exact: true });
export const cardOf = (page: Page, label: string) =>
  page.locator('.card').filter({ has: page.locator('.caption').getByText(label, { exact: true }) });
export const captions = (page: Page) => page.locator('.caption b').allTextContents();

/** Waits until the page says that this has happened. */
export function told(page: Page, text: string) {
  return page.locator('.toast b').getByText(text, { exact: true }).waitFor();
}

export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Presses Tab until this has the focus, however many fields a form has gained before it. */
export async function tabTo(target: Locator) {
  const page = target.page();
  for (let presses = 0; presses < 20; presses++) {
    if ((await target.and(page.locator(':focus')).count()) > 0) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab does not reach ${target}.`);
}
