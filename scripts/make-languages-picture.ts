// Draws the picture of docs/languages.md: `npx tsx scripts/make-languages-picture.ts`.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { loadDeck } from '../src/deck/load.js';
import type { Frame } from '../src/layout/frame.js';
import { layOutDeck } from '../src/pipeline/lay-out.js';
import { filesOf, SAMPLES, type Sample } from '../test/support/script-samples.js';
import { inRows, saveOnTable } from './pictures/table.js';

function frontIn(sample: Sample): Frame {
  const folder = mkdtempSync(join(tmpdir(), 'versedeck-'));
  for (const [name, content] of Object.entries(filesOf(sample))) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  const { loaded } = loadDeck(folder);
  const front = loaded && layOutDeck(loaded).cards[0]?.front;
  rmSync(folder, { recursive: true });
  if (!front) throw new Error(`The sample in ${sample.language} has no card.`);
  return front;
}

await saveOnTable(inRows(Object.values(SAMPLES).map(frontIn), 5), 100, 'images/languages.png');
