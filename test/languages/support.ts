import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { loadDeck, printedCards } from '../../src/deck/load.js';
import { build, exportDecks, initDeck, site } from '../../src/index.js';
import { readColouredText } from '../support/pdf.js';
import { filesIn, scratch } from '../support/scratch.js';

export async function copyOf(from: string, translation = 'kjv') {
  const folder = join(scratch(), from);
  expect((await initDeck(folder, { from, translation })).diagnostics).toEqual([]);
  return folder;
}

/** By file, all that a player reads or hears of a deck's PDFs and pages. Tools are given by what they may say. */
export async function wordsOf(folder: string) {
  const out = scratch();
  // One card is enough for a sheet's margins, and the faces are read far faster as SVG.
  const cards = [printedCards(loadDeck(folder).loaded!).cards[0]!.id];
  const results = [
    await build(folder, { out: join(out, 'print'), paper: 'a4', only: ['reference', 'rulebook', 'box'] }),
    await build(folder, { out: join(out, 'sheet'), paper: 'a4', cards }),
    await exportDecks(folder, { out: join(out, 'faces'), format: 'svg' }),
    await site(folder, { out: join(out, 'site') }),
  ];
  expect(results.flatMap(({ diagnostics }) => diagnostics)).toEqual([]);
  const texts: Record<string, string> = {};
  for (const name of filesIn(out)) {
    const file = join(out, name);
    if (/\.html$|^faces.*\.svg$/.test(name)) texts[name] = pageText(readFileSync(file, 'utf8'));
    if (name.endsWith('.pdf'))
      texts[name] = (await readColouredText(file))
        .flat()
        .map(({ text }) => text)
        .join(' ');
  }
  return texts;
}

function pageText(html: string) {
  const labels = [...html.matchAll(/ (?:aria-label|alt|title|placeholder)="([^"]*)"/g)].map(([, label]) => label);
  const literals: string[] = [];
  JSON.parse(/id="words">(.*?)<\/script>/.exec(html)?.[1] ?? '{}', (_, part) => {
    if (part?.type === 0) literals.push(part.value);
    return part;
  });
  const text = html.replace(/<script.*?<\/script>/gs, '').replace(/<[^>]+>|&#?\w+;/g, ' ');
  return [text, ...labels, ...literals].join(' ');
}
