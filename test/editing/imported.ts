import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { type ImportOptions, importCards } from '../../src/pipeline/editing/import.js';
import { scratch, snapshot } from '../support/scratch.js';
import { codesOf, dataOf, deckWith, PLAIN } from './decks.js';

export type List = string | Buffer;

export async function imported(list: List, options: ImportOptions = {}, folder = deckWith('[]\n', PLAIN)) {
  const file = join(scratch(), 'list');
  writeFileSync(file, list);
  const before = snapshot(folder);
  const result = await importCards(folder, file, options);
  if (!result.ok) expect(snapshot(folder)).toEqual(before);
  const said = result.diagnostics.map(({ message, hint }) => `${message} ${hint}`);
  return { ok: result.ok, codes: codesOf(result), said, cards: () => dataOf(folder) as Record<string, string>[] };
}
