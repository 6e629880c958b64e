// Draws the picture of docs/pictures.md: `npx tsx scripts/make-logos-picture.ts`.
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundledPath } from '../src/core/paths.js';
import { loadDeck } from '../src/deck/load.js';
import { layOutDeck } from '../src/pipeline/lay-out.js';
import { logoSvg } from '../test/layout/logos.js';
import { inRows, saveOnTable } from './pictures/table.js';

const SAMPLES = [
  ['verse-cards', '#7a1f5c', { ink: '#ffffff' }],
  ['verse-cards', '#1d4f91', { ink: '#14233f', hill: '#2b7148', crosses: 3 }],
  ['verse-cards', '#f2c94c', { ink: '#ffffff', hill: '#f2c94c', ground: '#8a1c2c' }],
  ['bible-cards', '#14532d', { ink: '#e0b040', crosses: 3 }],
  ['logos-66', '#9fd3f2', { ink: '#14233f', crosses: 3 }],
  ['cut-your-heart', '#9c2a2a', { ink: '#1c1c1c', hill: '#9c2a2a', crosses: 3 }],
] as const;

const root = mkdtempSync(join(tmpdir(), 'versedeck-'));
const backs = SAMPLES.map(([kind, colour, logo], index) => {
  const folder = join(root, String(index));
  const settings = join(folder, 'deck.yaml');
  cpSync(bundledPath('content', kind), folder, { recursive: true });
  writeFileSync(join(folder, 'logo.svg'), logoSvg(logo));
  writeFileSync(settings, readFileSync(settings, 'utf8').replace(/^back:.*$/m, ''));
  appendFileSync(settings, `\nlogo: logo.svg\ncolour: '${colour}'\n`);
  const { loaded } = loadDeck(folder);
  const back = loaded && layOutDeck(loaded).cards[0]?.back;
  if (!back) throw new Error(`The sample of ${kind} has no card.`);
  return back;
});
await saveOnTable(inRows(backs, backs.length), 84, 'images/logos.png');
rmSync(root, { recursive: true });
