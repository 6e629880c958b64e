import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadDeck } from '../../src/deck/load.js';
import { build, exportDecks, initDeck, markPrinted, updateSchemas } from '../../src/index.js';
import { filesIn, readJson, scratch, writeFiles } from '../support/scratch.js';
import { compileAndRun } from '../support/typescript.js';
import { customDeck, SOWER, SQUARE_SVG } from './custom-support.js';

const problemsOf = (folder: string) =>
  loadDeck(folder).diagnostics.map(({ file, line, message, hint }) => `${basename(file)}:${line} ${message} ${hint}`);

describe('a declared field', () => {
  it.each([
    [{ cots: 1 }, 'Did you mean `cost`?'],
    [{ cost: 'two' }, 'must be a number'],
    [{ cost: '1.5' }, 'Take away the quotes'],
    [{ soil: 'rok' }, 'Did you mean `rock`?'],
    [{ passage: 'Matt 13:99' }, 'ends at verse 58'],
    [{ passage: { ref: 'John 11:35', text: 'Jesus slept' } }, '"wept"'],
    [{ photo: 'lost.jpg' }, 'no picture `lost.jpg`'],
    [{ copies: 0 }, 'at least 1'],
    [{ id: 'SOWER' }, 'already used on line 1'],
  ])('is checked at its line: %j', (card, words) => {
    const problems = problemsOf(customDeck([{ id: 'sower', ...SOWER }, card]));
    expect(problems).toEqual([expect.stringContaining(words)]);
    expect(problems[0]).toMatch(/^cards\.yaml:2 /);
  });

  it.each([
    [{ cost: 'integer' }, 'Did you mean `number`?'],
    [{ 'mana cost': 'number' }, '`mana_cost`'],
    [{ copies: 'number' }, 'already'],
    [{ constructor: 'text' }, 'another meaning'],
    [{ soil: ['rock', 'Rock'] }, 'twice'],
    [{ verse: 'verse', verseReference: 'text' }, 'told apart'],
  ])('is refused where it is declared: %j', (fields, words) => {
    const problems = problemsOf(customDeck([{ id: 'one' }], { fields }));
    expect(problems).toEqual([expect.stringContaining(words)]);
    expect(problems[0]).toMatch(/^deck\.yaml:3 /);
  });

  it("reaches an editor's completion", async () => {
    const folder = join(scratch(), 'game');
    expect((await initDeck(folder, { kind: 'custom' })).ok).toBe(true);
    writeFiles(folder, { 'deck.yaml': 'kind: custom\ntitle: Game\nfields: { soil: [loam, clay] }\n' });
    await updateSchemas(folder);
    expect(JSON.stringify(readJson(join(folder, '.schemas', 'cards.schema.json')))).toContain('["loam","clay"]');
  });
});

it('reprints only the further copies, and the card whose picture file has changed', async () => {
  const cards = (copies: number) => [{ name: 'Seed', copies }, { name: 'Field', photo: 'a.svg' }, { name: 'Sun' }];
  const folder = customDeck(cards(2), { files: { 'a.svg': SQUARE_SVG } });
  await markPrinted(folder);
  writeFiles(folder, { 'cards.yaml': JSON.stringify(cards(5)), 'a.svg': SQUARE_SVG.replace('#f00', '#00f') });
  const { decks } = await build(folder, { out: scratch(), only: 'cards', paper: 'a4', sincePrinted: true });
  expect(decks[0].changes).toEqual({
    added: [{ id: 'seed', label: 'Seed', copies: 3 }],
    changed: [{ id: 'field', label: 'Field', copies: 1 }],
    removed: [],
  });
});

it('types the declared fields of both kinds in an exported package', async () => {
  const content = scratch({
    'parables/deck.yaml':
      'kind: custom\ntitle: Parables\nfields: { name: text, cost: number, passage: verse, soil: [path, good] }',
    'parables/cards.yaml': '- { name: Sower, cost: 0, passage: John 11:35, copies: 4 }\n- { name: Sun, soil: path }',
    'memory/deck.yaml': 'kind: verse-cards\ntitle: Memory\nfields: { week: number }',
    'memory/cards.yaml': '- { ref: Psalm 23:1, week: 1, copies: 12 }',
  });
  const [app, out] = [scratch(), scratch()];
  expect((await exportDecks(content, { out })).diagnostics).toEqual([]);
  const installed = filesIn(out).map((name) => [name, readFileSync(join(out, name), 'utf8')]);
  writeFiles(join(app, 'node_modules', 'versedeck-decks'), Object.fromEntries(installed));
  const source = `import { memoryDeck, parablesDeck, type ParablesCardId } from 'versedeck-decks/data';
    const [card] = parablesDeck.cards;
    const id: ParablesCardId = 'sower';
    const name: string = card.name;
    const week: number = memoryDeck.cards[0].week;
    // @ts-expect-error: one card leaves it out
    const cost: number = card.cost;
    // @ts-expect-error: it is no choice
    card.soil === 'rock';
    // @ts-expect-error: it is no field
    card.weight;
    console.log([card.id === id, name, cost, card.copies, card.passage?.text, week, memoryDeck.cards[0].copies].join());`;
  expect(compileAndRun(app, source)).toBe('true,Sower,0,4,Jesus wept.,1,12');
});
