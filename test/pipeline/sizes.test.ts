import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { SIZE_NAMES } from '../../src/core/card-size.js';
import { bundledPath } from '../../src/core/paths.js';
import { loadDeck } from '../../src/deck/load.js';
import { build, check, editDeck, exportDecks, markPrinted } from '../../src/index.js';
import { walk } from '../../src/layout/shapes.js';
import { formatOf, layOutChecked, layOutDeck } from '../../src/pipeline/lay-out.js';
import { readPdf, textIn } from '../support/pdf.js';
import { copyDeck, filesIn, readJson, scratch, verseDeck, writeFiles } from '../support/scratch.js';

const deckWith = (lines: string, references = ['John 11:35']) =>
  join(scratch(verseDeck(references, 'deck', lines)), 'deck');

function leavesOf(frame, kind: string) {
  const leaves: any[] = [];
  walk(frame.items, (leaf) => leaf.kind === kind && leaves.push(leaf));
  return leaves;
}

const wordsOver = (box, frame) =>
  leavesOf(frame, 'text').filter(
    ({ x, y, width, size }) =>
      x < box.x + box.width && x + width > box.x && y > box.y && y - 0.7 * size < box.y + box.height,
  );

describe("a deck's own size", () => {
  it('is that of its pictures, unless --size names another', async () => {
    const pixels = async (options) => {
      const out = scratch();
      await exportDecks(deckWith('size: 4 × 3 in\n'), { format: 'png', dpi: 50, out, ...options });
      const { width, height } = await sharp(join(out, 'deck', 'fronts', 'John.11.35.png')).metadata();
      return [width, height];
    };
    expect(await pixels({})).toEqual([200, 150]);
    expect(await pixels({ size: 'business' })).toEqual([175, 100]);
  });

  it('is refused at its line, as an option is by its flag', async () => {
    const folder = deckWith('size: 70x120\n');
    const line = readFileSync(join(folder, 'deck.yaml'), 'utf8').split('\n').indexOf('size: 70x120') + 1;
    expect((await check(folder)).diagnostics).toMatchObject([{ code: 'bad-size', line }]);
    await expect(check(deckWith(''), { size: '1x1mm' })).rejects.toThrow('--size "1x1mm" is too small');
  });

  it('yields in a reprint to the size that was printed, until the deck is given another', async () => {
    const folder = deckWith('size: tarot\n');
    const reprint = async () => {
      const { decks } = await build(folder, { out: scratch(), sincePrinted: true, only: 'cards', paper: 'a4' });
      return [readJson(decks[0].folder, 'manifest.json').size, decks[0].changes?.changed.length];
    };
    await markPrinted(folder, { size: '85x54mm' });
    expect(await reprint()).toEqual(['85x54mm', 0]);
    writeFiles(folder, { 'deck.yaml': readFileSync(join(folder, 'deck.yaml'), 'utf8').replace('tarot', 'mini') });
    expect(await reprint()).toEqual(['mini', 1]);
  });
});

describe('the verse cards', () => {
  it.each([...SIZE_NAMES, '85x54mm', '2x3.5in', '50x180mm'])(
    'hold verses and a picture at the %s size',
    async (size) => {
      const photo = await sharp({ create: { width: 1600, height: 1200, channels: 3, background: 'teal' } })
        .jpeg()
        .toBuffer();
      for (const [back, ink] of [
        ['plain', 'full'],
        ['reference', 'saving'],
      ]) {
        const folder = deckWith(`back: ${back}\n`);
        const cards = '- Esther 8:9\n- 1 Thessalonians 5:16-23\n- { ref: John 14:6, picture: photo.jpg }\n';
        writeFiles(folder, { 'cards.yaml': cards, 'photo.jpg': photo });
        const laidOut = await layOutChecked(loadDeck(folder).loaded!, formatOf({ size, ink } as any));
        // Preflight warns of type under 6 pt, and of type near the cut.
        expect(laidOut.diagnostics).toEqual([]);
        const { front } = laidOut.cards.at(-1)!;
        const [{ box }] = leavesOf(front, 'picture');
        expect(box.width / box.height).toBeCloseTo(4 / 3);
        expect(wordsOver(box, front)).toEqual([]);
      }
    },
  );
});

it.each(['tarot', 'square', 'business', 'mini landscape', '50x180mm'])(
  'keeps a logo on %s backs inside their frame, and clear of their words',
  async (size) => {
    const logo = await sharp({ create: { width: 900, height: 900, channels: 3, background: 'orange' } })
      .png()
      .toBuffer();
    for (const style of ['plain', 'reference']) {
      const folder = deckWith(`size: ${size}\nback: ${style}\nlogo: logo.png\n`);
      writeFiles(folder, { 'logo.png': logo });
      const { back } = layOutDeck(loadDeck(folder).loaded!).cards[0];
      const [{ box }] = leavesOf(back, 'picture');
      const margins = [box.x, box.y, back.width - box.x - box.width, back.height - box.y - box.height];
      // The frame lies a ninth of the short side in, at most.
      expect(Math.min(...margins)).toBeGreaterThan(Math.min(back.width, back.height) / 9);
      expect(wordsOver(box, back)).toEqual([]);
    }
  },
);

describe('a template', () => {
  const sizeOfType = (size: string, head = '', conditions = '') => {
    const folder = deckWith(`size: ${size}\n`);
    const template = `${head}faces: { front: [{ text: Amen, size: 10pt, ${conditions} }] }`;
    writeFiles(folder, { 'templates/cards.yaml': template });
    return leavesOf(layOutDeck(loadDeck(folder).loaded!).cards[0].front, 'text')[0]?.size;
  };

  it.each([
    ['large', 'writtenFor: poker\n', 14],
    ['bridge', 'writtenFor: poker\n', 10],
    ['square', 'writtenFor: poker\n', (10 * 2.5) / 3.5],
    ['business', 'writtenFor: poker\n', 6],
    ['business', 'writtenFor: business\n', 10],
    ['business', '', 10],
    ['70x120mm', '', 10],
    ['7x4in', 'writtenFor: [poker, business]\n', 20],
  ])('on a %s card with "%s" sets 10 pt type at %f pt', (size, head, expected) => {
    expect(sizeOfType(size, head)).toBeCloseTo(expected, 0);
  });

  it.each([
    ['bridge', ['upright']],
    ['tarot', ['upright', 'tall']],
    ['70x75mm', ['square']],
    ['index', ['wide']],
  ])('knows that a %s card is %j', (size, shapes) => {
    const all = ['upright', 'tall', 'square', 'wide'];
    expect(all.filter((shape) => sizeOfType(size, '', `when: ${shape}`))).toEqual(shapes);
  });
});

describe('a game', () => {
  it('says once that it cannot fit a size, and names those that it fits', async () => {
    const { diagnostics } = await check(bundledPath('content', 'bible-cards'), { size: 'business' });
    const fits = 'poker, bridge, large, tarot, square, index';
    expect(diagnostics).toMatchObject([{ code: 'wrong-size', hint: expect.stringContaining(fits) }]);
  });

  it.each(['logos-66', 'cut-your-heart'])('fits %s on mini cards', async (id) => {
    const { loaded } = loadDeck(bundledPath('content', id));
    expect((await layOutChecked(loaded!, formatOf({ size: 'mini', ink: 'full' }))).diagnostics).toEqual([]);
  });

  it('refuses the edit that would give it a size that it cannot fit', async () => {
    const folder = copyDeck('logos-66', join(scratch(), 'game'));
    const result = await editDeck(folder, [{ type: 'change-deck', size: 'business' }]);
    expect([result.ok, result.diagnostics.map(({ code }) => code)]).toEqual([false, ['wrong-size']]);
  });
});

describe('a build', () => {
  const built = async (size: string, options = {}) =>
    (await build(deckWith(`size: ${size}\n`), { out: scratch(), paper: 'a4', ...options })).decks[0];

  it.each(['business', 'mini'])('gives %s cards a box with its instructions', async (size) => {
    const [page] = await readPdf(join((await built(size, { only: 'box' })).folder, 'box-a4.pdf'));
    expect(textIn(page)).toContain('Score the dashed lines');
  });

  it.each([
    ['7.5x10in', 'does not fit A4 paper'],
    ['38x60mm', 'under 40 mm across'],
  ])('leaves out the box of %s cards and says why, unless that is all that is asked for', async (size, why) => {
    const { files, warnings } = await built(size, { only: ['cards', 'box'] });
    expect([files.map(({ name }) => name), warnings]).toEqual([['cards-a4.pdf'], [expect.stringContaining(why)]]);
    await expect(built(size, { only: 'box' })).rejects.toThrow(why);
  });

  it('refuses cards that are larger than the paper, and a size that a shop has no figure for', async () => {
    await expect(built('210x297mm', { only: 'cards' })).rejects.toThrow('too large for A4 paper');
    await expect(built('index', { for: 'gamecrafter' })).rejects.toMatchObject({
      hint: expect.stringContaining('poker, bridge, tarot, square, mini, business, 3.5x5.5in'),
    });
  });

  it("turns a business card for The Game Crafter, with the back's top behind the front's", async () => {
    const folder = deckWith('size: business\n');
    const face = '[{ shape: rect, top: 0, height: 20%, fill: black }]';
    writeFiles(folder, { 'templates/cards.yaml': `faces: { front: ${face}, plain-back: ${face} }` });
    const [deck] = (await build(folder, { out: scratch(), for: 'gamecrafter', only: 'cards' })).decks;
    const darkSide = async (side: string) => {
      const name = filesIn(deck.folder).find((file) => file.includes(`${side}/`))!;
      const image = sharp(join(deck.folder, name)).greyscale().raw();
      const { data, info } = await image.toBuffer({ resolveWithObject: true });
      expect(info).toMatchObject({ width: 675, height: 1125 });
      return [75, 600].map((x) => data[560 * 675 + x] < 128);
    };
    // Turned over about its long side, a card's right edge is on the left.
    expect([await darkSide('fronts'), await darkSide('backs')]).toEqual([
      [false, true],
      [true, false],
    ]);
  });
});
