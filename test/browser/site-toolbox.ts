// What the tests of the table's tools share.
import { join } from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { beforeAll } from 'vitest';
import { copyDeck, scratch, writeFiles } from '../support/scratch.js';
import { openOnline, publish } from './site-phone.js';

export const LONG = { timeout: 400_000 };
export const UNDO = /^Undo/;
export const REDO = /^Redo/;

/** Publishes the decks once for a file. What it returns opens `<deck>/<tool>` on a new phone, with a save if given. */
export function toolsOf(...decks: string[]) {
  let url: string;
  beforeAll(async () => {
    const dir = scratch();
    // Without pictures of cards, which are slow to draw.
    for (const id of decks) writeFiles(copyDeck(id, dir), { 'templates/rulebook.md': '# {{title}}\n' });
    ({ url } = (await publish(join(dir, 'content'))).server);
  }, LONG.timeout);
  return async (name: string, save?: unknown) => {
    const page = await openOnline();
    await page.goto(`${url}${name}.html`);
    if (save) {
      await store(page, JSON.stringify(save));
      await page.reload();
    }
    return page;
  };
}

/** The key of a tool's save, as the release named it. */
export function slotOf(page: Page) {
  const [, folder, tool] = /^(.*\/)(.*)\.html$/.exec(new URL(page.url()).pathname)!;
  return `versedeck ${folder} ${tool}`;
}

/** A page does not hear of its own writing, so this is also what a sleeping tab misses. */
export function store(page: Page, json: string) {
  return page.evaluate(`localStorage.setItem(${JSON.stringify(slotOf(page))}, ${JSON.stringify(json)})`);
}

export function texts(page: Page, selector: string) {
  return page.locator(selector).allInnerTexts();
}

/** Where a control lies depends on the words and the fonts, so a test that needs one behind another puts it there. */
export async function putBehind(front: Locator, behind: Locator) {
  const { x, y, width, height } = (await front.boundingBox())!;
  const place = { position: 'fixed', left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
  await behind.evaluate(({ style }, place) => void Object.assign(style, place), place);
  return { x: x + width / 2, y: y + height / 2 };
}

export function bookKey(book: string) {
  return new RegExp(`^(?!Remove).*\\(${book}\\)`);
}
