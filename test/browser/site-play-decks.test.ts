// Play, for decks other than the bundled ones.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { bundledPath } from '../../src/core/paths.js';
import { site } from '../../src/pipeline/site.js';
import { psalm119, scratch, verseDeck, writeFiles } from '../support/scratch.js';
import { deckIn, SAMPLES } from '../support/scripts.js';
import { playOn, seeded } from './play-table.js';
import { button, faults, openOnline, publish, says, tap } from './site-phone.js';

const LONG = { timeout: 400_000 };

async function visit(dir: string, path: string) {
  const { out, server } = await publish(dir);
  const page = await openOnline();
  await seeded(page, 3);
  // Nothing may come from the browser's cache after the site is published again.
  await page.route('**', (route) => route.continue());
  await page.goto(server.url + path);
  return { out, page };
}

test('a Spanish verse deck plays Spoken Word to its end, in Spanish', LONG, async () => {
  const dir = scratch(verseDeck(psalm119(24), 'content/memory', 'translation: rv1909\nback: reference\n'));
  const { page } = await visit(join(dir, 'content'), 'memory/play.html');
  await page.getByLabel('Quién juega en el puesto 2').selectOption('Persona');
  await page.getByLabel('Sin reloj').check();
  await tap(page, 'Repartir');
  // A flash card's back would be an answer.
  await says(page, 'Pasa el teléfono a Jugador 1.');
  expect(await page.locator('img.face').count()).toBe(0);
  await tap(page, 'Soy Jugador 1', 'Pista', 'Preguntar este');
  expect(await page.locator('.riddle').count()).toBe(0);
  await tap(page, 'Soy Jugador 2');
  await page.getByLabel('Libro', { exact: true }).fill('Salmos');
  await tap(page, 'Responder');
  await says(page, '¡Correcto!');
  await playOn(page);
  expect(await page.locator('.places b').allInnerTexts()).toEqual(['11', '13']);
  await says(page, 'Jugador 2 gana.');
  await tap(page, 'La partida hasta ahora');
  expect(await page.locator('body').innerText()).not.toMatch(/\b(the|You|Player|card|wins)\b/);
});

test('a right-to-left table is mirrored, and so are its arrow keys', LONG, async () => {
  const { text } = SAMPLES.arabic;
  const cards = Array.from({ length: 24 }, (_, verse) => `- ref: Genesis 1:${verse + 1}\n  text: ${text}\n`);
  // The site takes a deck's language once most of its messages are in it.
  const { site: english } = parse(readFileSync(bundledPath('templates', 'locales', 'en.yaml'), 'utf8'));
  const files = { 'cards.yaml': cards.join(''), 'templates/locales/ar.yaml': stringify({ site: english }) };
  const { page } = await visit(deckIn(SAMPLES.arabic, files), 'deck/play.html');
  await tap(page, /Deal/);
  const [first, second] = [0, 1].map((place) => page.locator('.in-hand button').nth(place));
  expect((await first.boundingBox())!.x).toBeGreaterThan((await second.boundingBox())!.x);
  await first.press('ArrowLeft');
  expect(await second.and(page.locator(':focus')).count()).toBe(1);
  expect(await faults(page)).toEqual([]);
});

test('a game outlives a republished deck, or says why it cannot', LONG, async () => {
  const dir = scratch(verseDeck(psalm119(24)));
  const { out, page } = await visit(join(dir, 'content'), 'memory/play.html');
  const republish = async (references: string[]) => {
    writeFiles(dir, verseDeck(references));
    await site(join(dir, 'content'), { out });
    await page.reload();
  };
  await tap(page, 'Deal');
  await playOn(page, '.zone-spread .is-good, .zone-spread .is-bad');
  const before = await page.getByRole('log').innerText();

  await republish([...psalm119(24).slice(1), 'John 3:16']);
  await says(page, 'The deck has been changed since the cards were dealt.');
  expect(await faults(page)).toEqual([]);
  await republish(['John 3:16', ...psalm119(24)]);
  expect(await page.getByRole('log').innerText()).toBe(before);

  await page.evaluate(`for (const [key, json] of Object.entries(localStorage)) {
    localStorage[key] = json.replace('"won":', '"lost":');
  }`);
  await page.reload();
  await says(page, 'What was saved of it cannot be read.');
  await tap(page, 'New game');
  await button(page, 'Deal').waitFor();
});
