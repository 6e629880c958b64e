// Ghostscript reads the inks of the press file back.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { writePressPdf } from '../../src/print/press.js';
import { VENDORS } from '../../src/print/vendors.js';
import { svgOf } from '../layout/strokes.js';
import { layOut, pixelsOf } from '../layout/support.js';
import { collect } from '../print/samples.js';
import { scratch, verseDeck, writeFiles } from '../support/scratch.js';
import { plates } from './tools.js';

function deckWith(files, deckLines = '') {
  const folder = scratch(verseDeck(['John 11:35'], 'deck', deckLines));
  writeFiles(join(folder, 'deck'), files);
  return join(folder, 'deck');
}

describe('a logo with a soft edge', async () => {
  const glow = svgOf(`<radialGradient id="g"><stop offset=".4" stop-color="#fff"/>
    <stop offset="1" stop-color="#fff" stop-opacity="0"/></radialGradient><circle cx="50" cy="50" r="50" fill="url(#g)"/>`);
  const picture = sharp(Buffer.from(glow), { density: 400 });
  const logos = {
    'logo.svg': glow,
    'logo.png': await picture.clone().png().toBuffer(),
    'logo.webp': await picture.clone().webp({ lossless: true }).toBuffer(),
  };
  const logo = '{ logo: ground, when: hasLogo, width: 80% }';

  it.each([
    ['logo.svg', "'#204080'", logo],
    ['logo.png', "'#555555'", logo],
    ['logo.webp', "'#000000'", logo],
    ['logo.svg', "'#208040'", logo],
    ['logo.svg', "'#555555'", '{ pattern: glow, tile: 52mm, height: 52mm }'],
  ])('fades into its ground in the press file: %s on %s, as %s', async (name, ground, item) => {
    const template = `colours: { ground: ${ground} }\nfaces:\n  front: [{ shape: rect, fill: ground }, ${item}]\n`;
    const files = { [name]: logos[name], 'templates/cards.yaml': template, 'templates/art/glow.svg': glow };
    const deck = deckWith(files, `logo: ${name}\ninks: { '#208040': [100, 0, 60, 40] }\n`);
    const { cards, diagnostics } = layOut(deck, { bleed: 9 });
    expect(diagnostics).toEqual([]);
    const options = { title: 'Logo', vendor: VENDORS.drivethru };
    writeFiles(deck, { 'press.pdf': await collect((sink) => writePressPdf([cards[0].front], sink, options)) });
    const pdf = join(deck, 'press.pdf');
    expect(readFileSync(pdf, 'latin1')).not.toMatch(/\/SMask|\/ca /);

    // Each ink along the middle of the card, from the ground to the middle of the logo.
    const page = plates(pdf, 72);
    const screen = await pixelsOf(cards[0].front, 9);
    const row = item === logo ? 135 : 9 + 74;
    const inksAt = (x) => [...page.subarray(4 * (row * 198 + x), 4 * (row * 198 + x + 1))];
    const groundInks = [...page.subarray(4 * (255 * 198 + 20)).subarray(0, 4)];
    const [groundRed] = screen.at(20, 255);
    const whiteAt = (x) => (screen.at(x, row)[0] - groundRed) / (255 - groundRed);
    const places = Array.from({ length: 88 }, (_, x) => x + 12);
    expect(places.filter((x) => whiteAt(x) > 0.1 && whiteAt(x) < 0.9).length).toBeGreaterThan(20);
    // White has no ink, so it thins each of the ground's by as much as it covers.
    const errors = places.flatMap((x) => inksAt(x).map((ink, plate) => ink - groundInks[plate] * (1 - whiteAt(x))));
    expect(Math.max(...errors.map(Math.abs))).toBeLessThan(8);
  });
});
