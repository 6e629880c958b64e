// Every colour that an order from a press shop has, for the bundled decks and for a new deck in the default palette.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PALETTE } from '../../src/core/palette.js';
import { bundledPath } from '../../src/core/paths.js';
import { toHex } from '../../src/layout/colour.js';
import { planBuild } from '../../src/pipeline/build/plan.js';
import { prepareDeck } from '../../src/pipeline/build/prepare.js';
import { wholeSet } from '../../src/pipeline/lay-out.js';
import { load } from '../../src/pipeline/load.js';
import { coloursIn } from '../../src/print/colour/separation.js';

/** A category for each colour of the palette, and a card in each. */
export function paletteDeck(back: string): Record<string, string> {
  const categories = Object.entries(PALETTE).map(([colour, name]) => ({ id: name.toLowerCase(), name, colour }));
  const cards = categories.map(({ id }, index) => ({ ref: `John 14:${index + 1}`, category: id }));
  const deck = { kind: 'verse-cards', title: 'Palette', back, categories };
  return { 'deck.yaml': JSON.stringify(deck), 'cards.yaml': JSON.stringify(cards) };
}

async function coloursOf(folder: string): Promise<string[]> {
  const colours: string[] = [];
  for (const loaded of load(folder, {}).decks) {
    for (const ink of ['full', 'saving'] as const) {
      const { printed, order } = await prepareDeck(loaded, planBuild({ for: 'drivethru', ink }));
      const faces = [...wholeSet(printed), ...printed.references].flatMap(({ front, back }) => [front, back]);
      const panels = order?.boxes?.panels.map(([, panel]) => panel) ?? [];
      const drawn = [...coloursIn([...faces, ...(order?.booklet?.pages ?? []), ...panels])];
      // Black and white have their inks already.
      colours.push(...drawn.filter(({ cmyk }) => !cmyk).map(toHex));
    }
  }
  return colours;
}

export async function bundledColours(): Promise<string[]> {
  const colours = [
    ...(await coloursOf(bundledPath('content'))),
    ...(await coloursOf(bundledPath('examples', 'apostles'))),
  ];
  const folder = mkdtempSync(join(tmpdir(), 'palette-'));
  for (const back of ['plain', 'category', 'reference']) {
    for (const [name, text] of Object.entries(paletteDeck(back))) writeFileSync(join(folder, name), text);
    colours.push(...(await coloursOf(folder)));
  }
  rmSync(folder, { recursive: true });
  return [...new Set(colours)].sort();
}
