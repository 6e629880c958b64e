// Draws the pictures of docs/templates.md from its own steps: `npx tsx scripts/make-template-pictures.ts`.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { bundledPath } from '../src/core/paths.js';
import { loadDeck } from '../src/deck/load.js';
import type { Frame } from '../src/layout/frame.js';
import { layOutDeck } from '../src/pipeline/lay-out.js';
import { inRows, saveOnTable } from './pictures/table.js';

const ACROSS = 5;
const FILE_OR_PICTURE = /```yaml file=(\S+)\n(.*?)```|\]\((images\/[\w-]+\.png)\)/gs;

/** Up to four fronts, from all through the deck, and then the backs. */
function facesOf(folder: string): Frame[] {
  const { loaded } = loadDeck(folder);
  const { cards = [], diagnostics = [] } = loaded ? layOutDeck(loaded) : {};
  if (cards.length === 0 || diagnostics.length > 0) throw new Error(`${folder} has problems.`);
  const shown = cards.filter((_, index) => index % Math.ceil(cards.length / (ACROSS - 1)) === 0);
  return [...shown.map(({ front }) => front), ...new Set(shown.map(({ back }) => back))];
}

const home = mkdtempSync(join(tmpdir(), 'versedeck-'));
// Until the tutorial has written a file, it shows the example.
let deck = bundledPath('examples', 'apostles');
for (const [, file, text = '', picture] of readFileSync(bundledPath('docs', 'templates.md'), 'utf8').matchAll(
  FILE_OR_PICTURE,
)) {
  if (picture) await saveOnTable(inRows(facesOf(deck), ACROSS), 100, picture);
  if (!file) continue;
  mkdirSync(dirname(join(home, file)), { recursive: true });
  writeFileSync(join(home, file), text);
  deck = join(home, 'parables');
}
rmSync(home, { recursive: true });
