// A deck with a phone's photograph on every card: a whole process, from YAML to the sheets, box and rulebooks.
import { mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { BIN, folder, judged, time, usageOf } from './shared/processes.js';

const PHOTOS = 24;
const [WIDTH, HEIGHT] = [7296, 5472];
const RUNS = 3;

/** Seeded grey or coloured noise about the middle value. */
function noise(width: number, height: number, depth: number, seed: number): ReturnType<typeof sharp> {
  const data = Buffer.alloc(width * height * 3);
  let state = seed;
  for (let at = 0; at < data.length; at++) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    data[at] = 128 + depth * (state / 2 ** 32 - 0.5);
  }
  return sharp(data, { raw: { width, height, channels: 3 } });
}

/** Broad shapes, detail fine enough to survive printing, as leaves do, and a sensor's grain. Every other lies on its side. */
async function photograph(index: number): Promise<Buffer> {
  const enlarged = async (source: ReturnType<typeof sharp>, width: number, height: number): Promise<Buffer> =>
    source.resize(width, height, { fit: 'fill' }).png({ compressionLevel: 0 }).toBuffer();
  const tiled = (input: Buffer): sharp.OverlayOptions => ({ input, tile: true, blend: 'overlay' });
  return noise(16, 12, 230, index + 1)
    .resize(WIDTH, HEIGHT)
    .composite([
      tiled(await enlarged(noise(40, 30, 90, index + 100).greyscale(), 1824, 1368)),
      tiled(await enlarged(noise(200, 150, 60, index + 200).greyscale(), 1600, 1200)),
      tiled(await enlarged(noise(1000, 1000, 24, index + 300), 1000, 1000)),
    ])
    .withMetadata({ orientation: index % 2 ? 6 : 1 })
    .withIccProfile('p3')
    .jpeg({ quality: 92, optimiseCoding: false })
    .toBuffer();
}

const deck = join(folder, 'deck');
mkdirSync(join(deck, 'photos'), { recursive: true });
mkdirSync(join(deck, 'templates'));
let [cards, bytes] = ['', 0];
for (let index = 0; index < PHOTOS; index++) {
  const file = await photograph(index);
  writeFileSync(join(deck, 'photos', `${index + 1}.jpg`), file);
  cards += `- { ref: 'Psalm 119:${index + 1}', picture: photos/${index + 1}.jpg }\n`;
  bytes += file.length;
}
writeFileSync(join(deck, 'deck.yaml'), 'kind: verse-cards\ntitle: Benchmark\n');
writeFileSync(join(deck, 'cards.yaml'), cards);
// The hardest case: each fills its card.
const front = `[{ picture: '{picture}', fit: cover, bleed: true }, { shape: rect, bottom: 0, height: 70pt, fill: white },
    { verse: verse, left: 14pt, right: 14pt, bottom: 14pt, height: 50pt, size: 9pt, minSize: 7pt, red: red }]`;
writeFileSync(join(deck, 'templates', 'cards.yaml'), `faces:\n  front: ${front}\n`);

const args = [BIN, 'build', deck, '--out', 'out', '--paper', 'letter'];
const [seconds = Number.NaN] = time([[process.execPath, ...args]], RUNS);
const { mebibytes, processorSeconds } = usageOf(args);
const out = join(folder, 'out', 'deck');
const largest = Math.max(...readdirSync(out).map((name) => statSync(join(out, name)).size));
console.log(`${PHOTOS} photographs of ${WIDTH} × ${HEIGHT} pixels, ${(bytes / PHOTOS / 1e6).toFixed(1)} MB each:`);
console.log(`time, median of ${RUNS} runs: ${judged(seconds, 15, ' s')}`);
console.log(`processor time: ${judged(processorSeconds, undefined, ' s')}`);
console.log(`peak memory: ${judged(mebibytes, 500, ' MiB', 0)}`);
console.log(`largest PDF: ${judged(largest / 1e6, 10, ' MB')}`);
