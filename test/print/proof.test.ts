import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { type BuildOptions, build } from '../../src/index.js';
import { readPdf, squeezed, textIn } from '../support/pdf.js';
import { copyDeck, filesIn, psalm119, scratch, snapshot, verseDeck, writeFiles } from '../support/scratch.js';

async function built(folder: string, options: BuildOptions) {
  const out = join(folder, 'out');
  const result = await build(join(folder, 'content'), { out, ...options });
  expect(result.ok).toBe(true);
  return result.decks[0]!;
}

async function proofOf(folder: string, options: BuildOptions = {}) {
  const deck = await built(folder, { only: 'proof', ...options });
  expect(deck.files.map(({ kind }) => kind)).toEqual(['proof']);
  return readPdf(join(deck.folder, deck.files[0]!.name));
}

describe('a proof', () => {
  it.each([
    ['poker', 180, 252],
    ['large', 252, 360],
  ] as const)('has each %s front beside its back, under its label, at the scale that it states', async (size, w, h) => {
    const pages = await proofOf(scratch(verseDeck(psalm119(7))), { size });
    const labels: string[] = [];
    for (const page of pages) {
      expect(textIn(page)).toContain('not to cut');
      expect(Math.min(page.width, page.height)).toBeLessThanOrEqual(595.28);
      expect(Math.max(page.width, page.height)).toBeLessThanOrEqual(792);
      const scale = Number(/(\d+)% of its size/.exec(textIn(page))![1]) / 100;
      expect(scale).toBeGreaterThanOrEqual(0.7);
      for (const { text, from } of page.texts.filter(({ text }) => text.endsWith('1 copy'))) {
        const front = { x: from[0], y: from[1] + 1, width: w * scale, height: h * scale };
        expect(front.x + 2 * front.width).toBeLessThan(page.width - 18);
        expect(front.y + front.height).toBeLessThan(page.height - 18);
        labels.push(text.split(' · ')[0]!);
        expect(squeezed(textIn(page, front))).toContain(squeezed(labels.at(-1)!));
        expect(squeezed(textIn(page, { ...front, x: front.x + front.width }))).toContain('memoryverses');
      }
    }
    expect(labels).toEqual(psalm119(7));
  });

  it('shows a chosen card once, with its copies', async () => {
    const pages = await proofOf(scratch(verseDeck(psalm119(3))), { cards: ['Psalm 119:2=3'] });
    expect(pages.map((page) => textIn(page).match(/Psalm [\d:]+ · \d+ cop\w+/g))).toEqual([['Psalm 119:2 · 3 copies']]);
  });

  it("holds a game's quick-reference cards", async () => {
    const folder = scratch();
    copyDeck('logos-66', folder);
    expect(textIn((await proofOf(folder)).at(-1)!)).toContain('quick reference');
  });

  it("is in the deck's language", async () => {
    const [page] = await proofOf(scratch(verseDeck(['Juan 3:16'], undefined, 'translation: rv1909\n')));
    expect(textIn(page!)).toMatch(/Prueba · Memory Verses · página 1 de 1.*Juan 3:16 · 1 copia/);
  });

  it('holds a photograph with fewer pixels than the cards do', async () => {
    const folder = scratch(verseDeck([]));
    const photo = sharp({ create: { width: 1600, height: 1200, channels: 3, background: 'teal' } });
    writeFiles(join(folder, 'content/memory'), {
      'cards.yaml': '- { ref: John 11:35, picture: lake.jpg }\n',
      'lake.jpg': await photo.jpeg().toBuffer(),
    });
    const { folder: out } = await built(folder, { only: ['cards', 'proof'], paper: 'a4' });
    const widthIn = (name: string) => Number(/\/Width (\d+)/.exec(readFileSync(join(out, name), 'latin1'))![1]);
    expect(widthIn('proof.pdf')).toBeLessThan(widthIn('cards-a4.pdf') / 2);
    expect(widthIn('proof.pdf')).toBeGreaterThan(widthIn('cards-a4.pdf') / 3);
  });

  it("comes with a shop's order, and made alone it leaves the order as it is", async () => {
    const folder = scratch(verseDeck(psalm119(1)));
    const { folder: out } = await built(folder, { for: 'drivethru' });
    expect(filesIn(out)).toEqual(expect.arrayContaining(['proof-drivethru.pdf', 'drivethru/cards.pdf']));
    const before = snapshot(out);
    await built(folder, { for: 'drivethru', only: 'proof' });
    expect(snapshot(out)).toEqual(before);
  });
});
