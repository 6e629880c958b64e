// Draws the pictures of docs/templates.md from its own steps: `npx tsx scripts/make-template-pictures.ts`.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import sharp from 'sharp';
import { bundledPath } from '../src/core/paths.js';
import { loadDeck } from '../src/deck/load.js';
import { parseColour, WHITE } from '../src/layout/colour.js';
import type { Frame, FrameItem } from '../src/layout/frame.js';
import { rectPath, translation } from '../src/layout/shapes.js';
import { CARD_SIZES } from '../src/layout/sizes.js';
import { layOutDeck } from '../src/pipeline/lay-out.js';
import { toPng } from '../src/print/png.js';

const [GAP, ACROSS] = [14, 5];
const FILE_OR_PICTURE = /```yaml file=(\S+)\n(.*?)```|\]\((images\/[\w-]+\.png)\)/gs;
const size = CARD_SIZES.poker;

/** Up to four fronts, from all through the deck, and then the backs. */
function facesOf(folder: string): Frame[] {
  const { loaded } = loadDeck(folder);
  const { cards = [], diagnostics = [] } = loaded ? layOutDeck(loaded) : {};
  if (cards.length === 0 || diagnostics.length > 0) throw new Error(`${folder} has problems.`);
  const shown = cards.filter((_, index) => index % Math.ceil(cards.length / (ACROSS - 1)) === 0);
  return [...shown.map(({ front }) => front), ...new Set(shown.map(({ back }) => back))];
}

async function save(faces: readonly Frame[], file: string): Promise<void> {
  const table = { x: 0, y: 0, width: GAP + ACROSS * (size.width + GAP), height: size.height + 2 * GAP };
  const left = GAP + ((ACROSS - faces.length) * (size.width + GAP)) / 2;
  const stock: FrameItem = { kind: 'shape', path: rectPath({ x: 0, y: 0, ...size }, 9), fill: WHITE };
  const cards = faces.map(({ items }, index): FrameItem => {
    return { kind: 'group', transform: translation(left + index * (size.width + GAP), GAP), items: [stock, ...items] };
  });
  const items: FrameItem[] = [{ kind: 'shape', path: rectPath(table), fill: parseColour('#e7e0d1') }, ...cards];
  await sharp(await toPng({ ...table, items }, { dpi: 100 }))
    .png({ palette: true, dither: 0 })
    .toFile(bundledPath('docs', file));
}

const home = mkdtempSync(join(tmpdir(), 'versedeck-'));
// Until the tutorial has written a file, it shows the example.
let deck = bundledPath('examples', 'apostles');
for (const [, file, text = '', picture] of readFileSync(bundledPath('docs', 'templates.md'), 'utf8').matchAll(
  FILE_OR_PICTURE,
)) {
  if (picture) await save(facesOf(deck), picture);
  if (!file) continue;
  mkdirSync(dirname(join(home, file)), { recursive: true });
  writeFileSync(join(home, file), text);
  deck = join(home, 'parables');
}
rmSync(home, { recursive: true });
