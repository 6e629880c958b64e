import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { bundledPath } from '../../src/core/paths.js';
import { build } from '../../src/pipeline/build.js';
import { site } from '../../src/pipeline/site.js';
import { toPng } from '../../src/print/png.js';
import { readColouredText } from '../support/pdf.js';
import { copyDeck, filesIn, scratch, verseDeck, writeFiles } from '../support/scratch.js';
import { logoFile } from './logos.js';
import { layOut, pixelsOf, runsOf, SHIPPED } from './support.js';

const [NAVY, LIME] = ['#14233f', '#40ff40'];
const rgb = (hex: string) => [...Buffer.from(hex.slice(1), 'hex')];
const isNearAt = (pixels: ArrayLike<number>, first: number, colour: number[]) =>
  colour.every((each, at) => Math.abs(each - pixels[first + at]!) < 14);
const isNear = (found: ArrayLike<number>, hex: string) => isNearAt(found, 0, rgb(hex));

function deckWith(lines: string, files: Record<string, string | Buffer> = {}) {
  const folder = scratch(verseDeck(['John 11:35'], '.', lines));
  writeFiles(folder, files);
  return folder;
}

/** A deck of any kind, with these lines added. */
function deckOf(kind: string, lines: string) {
  if (kind === 'verse-cards') return deckWith(lines);
  if (kind === 'custom')
    return scratch({
      'deck.yaml': `kind: custom\ntitle: Tales\nfields: { name: text }\n${lines}`,
      'cards.yaml': '- name: A',
    });
  const folder = copyDeck(kind, scratch());
  // A two-sided guide has answers on its reverse, and so no back.
  const settings = readFileSync(join(folder, 'deck.yaml'), 'utf8').replace('guide: two-sided', 'guide: one-sided');
  writeFiles(folder, { 'deck.yaml': `${settings}\n${lines}` });
  return folder;
}

/** The box round the pixels of a colour, and how many there are. */
async function patchOf(picture: Buffer, hex: string) {
  const { data, info } = await sharp(picture).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const patch = { count: 0, left: info.width, right: 0, top: info.height, bottom: 0 };
  const colour = rgb(hex);
  for (let at = 0; at < info.width * info.height; at++) {
    if (!isNearAt(data, 3 * at, colour)) continue;
    const [x, y] = [at % info.width, Math.floor(at / info.width)];
    patch.count++;
    [patch.left, patch.right] = [Math.min(patch.left, x), Math.max(patch.right, x + 1)];
    [patch.top, patch.bottom] = [Math.min(patch.top, y), Math.max(patch.bottom, y + 1)];
  }
  return patch;
}

describe('a logo', () => {
  it.each([
    ['white.webp', { ink: '#ffffff' }, 'full', NAVY],
    ['white.svg', { ink: '#ffffff' }, 'saving', NAVY],
    ['dark.png', { ink: '#111111' }, 'full', '#ffffff'],
    ['on-white.jpg', { ink: '#111111', ground: '#ffffff' }, 'full', '#ffffff'],
    ['on-red.jpg', { ink: '#ffffff', ground: '#8a1c2c' }, 'full', '#8a1c2c'],
    ['both.svg', { ink: '#ffffff', hill: '#000000' }, 'full', '#8c8c8c'],
  ])('in %s is centred without its margins, on a ground that shows it', async (name, logo, ink, ground) => {
    const folder = deckWith(`logo: ${name}\ncolour: '${NAVY}'`, { [name]: await logoFile(name, logo) });
    const { cards, diagnostics } = layOut(folder, { ink });
    expect(diagnostics).toEqual([]);
    const { at } = await pixelsOf(cards[0].back);
    // The middle of the card is on the cross's stem, and beside the stem is only ground.
    expect([isNear(at(90, 126), logo.ink), isNear(at(70, 134), ground), isNear(at(110, 134), ground)]).toEqual([
      true,
      true,
      true,
    ]);
  });

  it('keeps its shape', async () => {
    const folder = deckWith('logo: a.png', { 'a.png': await logoFile('a.png', { ink: LIME, crosses: 3 }) });
    const { left, right, top, bottom } = await patchOf(await toPng(layOut(folder).cards[0].back, { dpi: 144 }), LIME);
    expect((right - left) / (bottom - top)).toBeCloseTo(300 / 120, 0);
    expect(right - left).toBeGreaterThan(200);
  });

  it.each([...SHIPPED, 'custom'])('is on every back of %s, and the first has the colour', async (kind) => {
    const folder = deckOf(kind, "logo: a.svg\ncolour: '#f2c94c'\n");
    writeFiles(folder, { 'a.svg': await logoFile('a.svg', { ink: LIME }) });
    const { cards, diagnostics } = layOut(folder);
    expect(diagnostics).toEqual([]);
    const backs = await Promise.all(
      [...new Set(cards.map((card) => (card.cover ?? card).back))].map((back) => toPng(back, { dpi: 72 })),
    );
    for (const back of backs) expect((await patchOf(back, LIME)).count).toBeGreaterThan(100);
    expect((await patchOf(backs[0]!, '#f2c94c')).count).toBeGreaterThan(10_000);
  });

  it('is on the box, the rulebook and the site, with the font and the colour', async () => {
    const files = { 'a.png': await logoFile('a.png', { ink: LIME }) };
    const [folder, out] = [deckWith("logo: a.png\nfont: eb garamond\ncolour: '#7a1f5c'", files), scratch()];
    const built = await build(folder, { out: join(out, 'print'), paper: 'a4' });
    expect([built.diagnostics, (await site(folder, { out: join(out, 'site') })).diagnostics]).toEqual([[], []]);
    const named = (pattern: RegExp) => join(out, filesIn(out).find((name) => pattern.test(name))!);
    for (const file of [/cards-a4/, /box-a4/, /rulebook-a4/].map(named)) {
      const pdf = readFileSync(file, 'latin1');
      expect(pdf).toMatch(/\/Subtype \/Image/);
      expect(pdf).toMatch(/EBGaramond/);
      expect(pdf).not.toMatch(/CrimsonPro/);
    }
    expect((await readColouredText(named(/rulebook-a4/))).flat()).toContainEqual(
      expect.objectContaining({ colour: '#7a1f5c' }),
    );
    expect((await patchOf(readFileSync(named(/emblem.*\.svg/)), LIME)).count).toBeGreaterThan(100);
  });

  it.each([
    ['a.heic', Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic'), 'bad-picture', /HEIC.*Convert it to JPEG/],
    ['a.jpg', Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic'), 'bad-picture', /HEIC.*Convert it to JPEG/],
    ['a.svg', '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>', expect.any(String), /a\.svg/],
  ])('in %s that cannot be used is refused once', (name, content, code, words) => {
    const { diagnostics } = layOut(deckWith(`logo: ${name}`, { [name]: content }));
    expect(diagnostics).toMatchObject([{ severity: 'error', code }]);
    expect(`${diagnostics[0].message} ${diagnostics[0].hint}`).toMatch(words);
  });

  it("earns a warning when the deck's own back leaves it off", async () => {
    const files = {
      'a.svg': await logoFile('a.svg', { ink: LIME }),
      'templates/cards.yaml': 'faces: { plain-back: [{ shape: rect, fill: house }] }',
    };
    expect(layOut(deckWith('logo: a.svg', files)).diagnostics).toMatchObject([{ code: 'unused-logo', line: 3 }]);
  });
});

describe('a font', () => {
  // With other bytes than the bundled file, or it would be the same font.
  const bundled = (style: string) =>
    Buffer.concat([readFileSync(bundledPath('templates', 'fonts', `EBGaramond-${style}.ttf`)), Buffer.alloc(4)]);
  const fontsOn = (frame) => [...new Set(runsOf(frame).map(({ font }) => font.file.split(/[\\/]/).at(-1)))].sort();

  it.each(['EB Garamond', 'type/plain.ttf'])("given as %s is the deck's own, in each style", (font) => {
    const files = {
      'type/plain.ttf': bundled('Regular'),
      'type/slanted.ttf': bundled('Italic'),
      'type/heavy.ttf': bundled('Bold'),
      'cards.yaml': '- ref: Psalm 23:1',
    };
    const { cards, diagnostics } = layOut(deckWith(`font: ${font}`, files));
    expect(diagnostics).toEqual([]);
    expect(fontsOn(cards[0].front)).toEqual(expect.arrayContaining(['heavy.ttf', 'plain.ttf', 'slanted.ttf']));
  });

  it('without an italic leaves the supplied words in italics', () => {
    const { cards } = layOut(deckWith('font: Cinzel', { 'cards.yaml': '- ref: Psalm 23:1' }));
    expect(fontsOn(cards[0].front)).toEqual(expect.arrayContaining(['Cinzel-Bold.ttf', 'CrimsonPro-Italic.ttf']));
  });

  it('that is not there is refused once, at its line', () => {
    expect(layOut(deckWith('font: Arial')).diagnostics).toMatchObject([
      { code: 'unknown-font', line: 3, hint: expect.stringContaining('EB Garamond') },
    ]);
  });
});
