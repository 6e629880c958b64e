// In place of a PDF/X validator, each requirement of PDF/X-1a that the writer could break is read back.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { parseColour } from '../../src/layout/colour.js';
import type { Card } from '../../src/layout/faces.js';
import type { FrameItem } from '../../src/layout/frame.js';
import { CARD_SIZES } from '../../src/layout/sizes.js';
import { pressFaces, writePressPdf } from '../../src/print/press.js';
import { VENDORS } from '../../src/print/vendors.js';
import { picture } from '../print/pictures.js';
import { block, collect, sampleCards, words } from '../print/samples.js';
import { scratch } from '../support/scratch.js';
import { plates, run, shippedDecks } from './tools.js';

async function pressFile(cards: readonly Card[]) {
  const file = join(scratch(), 'cards.pdf');
  writeFileSync(
    file,
    await collect((sink) => writePressPdf(pressFaces(cards), sink, { title: 'Sample', vendor: VENDORS.drivethru })),
  );
  return file;
}

function cardOf(items: FrameItem[]): Card {
  const face = { ...CARD_SIZES.poker, bleed: 9, items };
  return { ...sampleCards(1)[0]!, front: face, back: face };
}

function heaviestInk(inks: Buffer) {
  let most = 0;
  for (let at = 0; at < inks.length; at += 4)
    most = Math.max(most, inks[at]! + inks[at + 1]! + inks[at + 2]! + inks[at + 3]!);
  return most / 2.55;
}

const SQUARE = { x: 20, y: 20, width: 50, height: 50 };
const pictures = cardOf([
  await picture('night.jpg', 40, '#080410', SQUARE),
  await picture('cut-out.png', 40, '#300000f0', { ...SQUARE, y: 90 }),
]);
const decks = shippedDecks({ size: CARD_SIZES.poker, bleed: 9, ink: 'full' });

describe.each([...decks, { id: 'a deck with pictures', cards: [pictures] }])('the press file of $id', ({ cards }) => {
  let file: string;
  let objects: Record<string, any>;
  const resolve = (reference: string) => objects[`obj:${reference}`].value;
  const ofType = (type: string) =>
    Object.values(objects).flatMap(({ value }) => (value?.['/Type'] === type ? [value] : []));

  beforeAll(async () => {
    file = await pressFile(cards);
    objects = JSON.parse(run('qpdf', '--json=2', '--json-key=qpdf', file)).qpdf[1];
  });

  it('declares itself, and its printing condition', () => {
    expect(readFileSync(file, 'latin1')).toMatch(/^%PDF-1\.[34]\n/);
    const trailer = objects.trailer.value;
    const info = Object.entries<string>(resolve(trailer['/Info'])).map(([key, value]) => [key, resolve(value)]);
    expect(Object.fromEntries(info)).toMatchObject({
      '/GTS_PDFXVersion': 'u:PDF/X-1a:2003',
      '/Trapped': '/False',
      '/Title': 'u:Sample',
      '/CreationDate': expect.stringMatching(/^u:D:\d{14}/),
      '/ModDate': expect.stringMatching(/^u:D:\d{14}/),
    });
    expect(trailer['/ID']).toHaveLength(2);
    expect(resolve(trailer['/Root'])['/OutputIntents'].map(resolve)).toMatchObject([
      { '/S': '/GTS_PDFX', '/OutputConditionIdentifier': 'u:CGATS TR 001', '/RegistryName': 'u:http://www.color.org' },
    ]);
  });

  it('has two pages a card, each with its trim and bleed', () => {
    const boxes = { '/MediaBox': [0, 0, 198, 270], '/BleedBox': [0, 0, 198, 270], '/TrimBox': [9, 9, 189, 261] };
    expect(ofType('/Page')).toMatchObject(Array(2 * cards.reduce((sum, { copies }) => sum + copies, 0)).fill(boxes));
  });

  it('has no RGB, transparency or later feature', () => {
    const forbidden =
      /\/(DeviceRGB|CalRGB|Lab|ICCBased|SMask|ExtGState|Group|ArtBox|UserUnit|Annots|Encrypt|Duplex|PrintScaling)"/;
    expect(JSON.stringify(objects).match(forbidden)?.[0]).toBeUndefined();
    const streams = JSON.parse(run('qpdf', '--json=2', '--json-key=qpdf', '--json-stream-data=inline', file)).qpdf[1];
    const forms = Object.values<any>(streams).filter(({ stream }) => stream?.dict['/Subtype'] === '/Form');
    const operators = forms.map(({ stream }) => Buffer.from(stream.data, 'base64').toString('latin1')).join('\n');
    expect(operators).toMatch(/\s(scn|Do)\s/);
    expect(operators.match(/\s(rg|RG|gs)\s|(?<!\/DeviceCMYK)\s(cs|CS)\s/)?.[0]).toBeUndefined();
  });

  it('keeps every pixel within 240% of ink', () => {
    expect(heaviestInk(plates(file, 50))).toSatisfy((most: number) => most > 150 && most <= 240);
  });
});

describe('on the plates', () => {
  it('small near-black text is on the black one alone', async () => {
    const inks = plates(await pressFile([cardOf(words('Verse', 20, 99, 10, parseColour('#231a14')))]), 150);
    const used = [0, 1, 2, 3].map((plate) => inks.some((ink, at) => at % 4 === plate && ink > 0));
    expect(used).toEqual([false, false, false, true]);
  });

  it('stated inks are as stated, out to the corner of the bleed', async () => {
    const stated = block({ x: -9, y: -9, width: 198, height: 270 }, { rgb: [29, 79, 145], cmyk: [100, 60, 0, 20] });
    const inks = plates(await pressFile([cardOf([stated])]), 72);
    expect([...inks.subarray(0, 4)].map((ink) => Math.round(ink / 2.55))).toEqual([100, 60, 0, 20]);
  });
});
