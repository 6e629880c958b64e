// The inks of a press file are read from Ghostscript's plates, and judged by Little CMS.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { PALETTE } from '../../src/core/palette.js';
import { parseColour } from '../../src/layout/colour.js';
import { CARD_SIZES } from '../../src/layout/sizes.js';
import { build } from '../../src/pipeline/build.js';
import { readProfile } from '../../src/print/colour/profile.js';
import { writePressPdf } from '../../src/print/press.js';
import { VENDORS } from '../../src/print/vendors.js';
import { block, collect } from '../print/samples.js';
import { bundledColours, paletteDeck } from '../support/bundled-colours.js';
import { filesIn, scratch } from '../support/scratch.js';
import { misses, SWOP_PROFILE } from '../support/swop.js';
import { plates, run } from './tools.js';

/** One spine on the back of Logos 66: a violet that no mix of the four inks reaches. */
const BEYOND_THE_PRESS = '#a679d6';
const UNBUNDLED = ['#2a6f97', '#a4583c', '#6a994e', '#c9a227'];

/** Each colour with the inks that a stripe of it has on the plates. */
async function inked(colours: readonly string[], profileFile?: string) {
  const items = colours.map((hex, y) => block({ x: -9, y: y - 9, width: 198, height: 999 }, parseColour(hex)));
  const face = { ...CARD_SIZES.poker, height: colours.length, bleed: 9, items };
  const profile = profileFile === undefined ? undefined : await readProfile(profileFile);
  const file = join(scratch(), 'stripes.pdf');
  const options = { title: 'Stripes', vendor: VENDORS.drivethru, profile };
  writeFileSync(file, await collect((sink) => writePressPdf([face], sink, options)));
  const inks = plates(file, 216);
  const rowBytes = 4 * 3 * 198;
  return colours.map((hex, y) => {
    const at = (3 * y + 1) * rowBytes;
    return [hex, [...inks.subarray(at, at + 4)].map((ink) => ink / 2.55)] as const;
  });
}

async function order(files: Record<string, string>, options = {}) {
  const [folder, out] = [scratch(files), scratch()];
  const result = await build(folder, { for: 'drivethru', out, ...options });
  expect(result.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  const [deck] = result.decks;
  return { folder: join(deck!.folder, 'drivethru'), said: deck!.warnings.filter((each) => /^Approximate/.test(each)) };
}

const ownDeck = (lines = '') => ({
  'deck.yaml': `kind: verse-cards\ntitle: Own\n${lines}categories:\n  - { id: a, name: A, colour: '#2a6f97' }\n`,
  'cards.yaml': '- { ref: John 11:35, category: a }\n',
});

describe('under a SWOP profile', () => {
  it('every bundled colour, and the default palette, prints within 3 dE2000', async () => {
    const colours = await bundledColours();
    expect(colours).toEqual(expect.arrayContaining(['#1f4a4d', ...Object.keys(PALETTE)]));
    const missed = misses(await inked(colours)).map((miss, index) => [colours[index], miss] as const);
    // A new colour needs its inks: npx tsx scripts/make-inks.ts
    expect(missed.filter(([, miss]) => miss > 3)).toEqual([[BEYOND_THE_PRESS, expect.toSatisfy((miss) => miss < 7)]]);
  }, 120_000);

  it('a deck in the default palette has no approximate colour', async () => {
    expect((await order(paletteDeck('category'))).said).toEqual([]);
  });

  it('the build names each other colour, and counts the pictures', async () => {
    const photo = await sharp({ create: { width: 900, height: 900, channels: 3, background: 'teal' } })
      .png()
      .toBuffer();
    const { said } = await order({
      ...ownDeck(),
      'a.png': photo,
      'cards.yaml': '- { ref: John 11:35, category: a, picture: a.png }\n',
    });
    expect(said).toEqual([expect.stringMatching(/#2a6f97.* and 1 picture\. .*--profile/)]);
    expect(said[0]).not.toContain('#1f4a4d');
  });

  it('a colour whose inks the deck states is not named', async () => {
    const { said } = await order(ownDeck("inks: { '#2a6f97': [85, 50, 20, 5] }\n"));
    expect(said.join()).not.toContain('#2a6f97');
  });
});

describe('--profile', () => {
  it('separates the other colours', async () => {
    expect(Math.max(...misses(await inked(UNBUNDLED, SWOP_PROFILE), 'sheet'))).toBeLessThan(3);
    expect(Math.max(...misses(await inked(UNBUNDLED), 'sheet'))).toBeGreaterThan(3);
  });

  it('keeps the SWOP inks for a SWOP press alone', async () => {
    const renamed = readFileSync(SWOP_PROFILE, 'latin1').replaceAll('Artifex CMYK SWOP', 'Another CMYK mill');
    const otherPress = join(scratch({ 'other.icc': Buffer.from(renamed, 'latin1') }), 'other.icc');
    const [stated, swop, other] = await Promise.all(
      [undefined, SWOP_PROFILE, otherPress].map((profile) => inked(['#1f4a4d'], profile)),
    );
    expect(swop).toEqual(stated);
    expect(other).not.toEqual(stated);
  });

  it('is embedded whole in every PDF of the order, which names no other condition', async () => {
    const { folder, said } = await order(ownDeck(), { profile: SWOP_PROFILE });
    expect(said).toEqual([]);
    const files = filesIn(folder).filter((name) => name.endsWith('.pdf'));
    expect(files).toEqual(expect.arrayContaining(['cards.pdf', 'booklet/pages.pdf', 'box/front.pdf']));
    for (const name of files) {
      const json = run('qpdf', '--json=2', '--json-key=qpdf', '--json-stream-data=inline', join(folder, name));
      const objects = JSON.parse(json).qpdf[1];
      const intent = Object.values<any>(objects).find(({ value }) => value?.['/S'] === '/GTS_PDFX').value;
      expect(intent).toMatchObject({
        '/Info': 'u:Artifex CMYK SWOP Profile',
        '/OutputConditionIdentifier': 'u:Artifex CMYK SWOP Profile',
      });
      expect(intent['/RegistryName']).toBeUndefined();
      const { dict, data } = objects[`obj:${intent['/DestOutputProfile']}`].stream;
      expect([dict['/N'], Buffer.from(data, 'base64').equals(readFileSync(SWOP_PROFILE))]).toEqual([4, true]);
    }
  });

  const whole = readFileSync(SWOP_PROFILE);
  it.each([
    ['a zip', Buffer.from('PK\x03\x04'.padEnd(400)), /not a whole ICC profile/],
    ['half a download', whole.subarray(0, 50_000), /not a whole ICC profile/],
    ["a screen's", readFileSync(SWOP_PROFILE.replace('default_cmyk', 'srgb')), /does not describe a CMYK press/],
    ['version 4', Buffer.from(whole).fill(4, 8, 9), /version 4/],
    ['one without its tables', Buffer.from(whole).fill(0, 1000), /damaged|not a whole/],
  ])('refuses %s, and writes nothing', async (_, bytes, message) => {
    const [profile, out] = [join(scratch({ 'press.icc': bytes }), 'press.icc'), scratch()];
    await expect(build(scratch(ownDeck()), { for: 'drivethru', profile, out })).rejects.toThrow(message);
    expect(filesIn(out)).toEqual([]);
  });

  it.each([undefined, 'mpc'])('is refused with --for %s, whose files are RGB', async (target) => {
    await expect(build(scratch(ownDeck()), { for: target, profile: SWOP_PROFILE })).rejects.toThrow(/--for drivethru/);
  });
});
