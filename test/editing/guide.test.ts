// Follows docs/editing.md with the real command, one section at a time.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { bundledPath } from '../../src/core/paths.js';
import { command } from '../support/cli.js';
import { readPdf, squeezed, textIn } from '../support/pdf.js';
import { scratch } from '../support/scratch.js';
import { dataOf } from './decks.js';

const GUIDE = readFileSync(bundledPath('docs', 'editing.md'), 'utf8').replaceAll('\r', '');

async function follow(heading: string) {
  const section = GUIDE.split(/^#+ /m).find((each) => each.startsWith(`${heading}\n`)) ?? '';
  const files = Object.fromEntries(
    Array.from(section.matchAll(/^```\w+ file=(\S+)\n([^`]*)/gm), ([, name, text]) => [name, text]),
  );
  const folder = scratch(files);
  const lines = section.match(/^versedeck .*/gm) ?? [];
  expect(lines).not.toEqual([]);
  const outputs: string[] = [];
  for (const line of lines) {
    const words = Array.from(line.replace(/ +# .*/, '').matchAll(/"([^"]*)"|\S+/g), ([word, quoted]) => quoted ?? word);
    const { status, stdout, stderr } = await command(folder, words.slice(1));
    expect(status, `${line}\n${stderr}`).toBe(0);
    outputs.push(stdout);
  }
  return { folder, files, outputs, pdf: join(folder, /`(dist\S+\.pdf)`/.exec(section)?.[1] ?? '') };
}

async function pagesOf(file: string) {
  return (await readPdf(file)).map((page) => squeezed(textIn(page)));
}

it('makes a memory deck from a pasted list', async () => {
  const { outputs, pdf } = await follow('Paste a list, and print it');
  expect(outputs[1]).toMatch(/Added 8 cards.*\nNew categories: Trust, Love and Prayer\./);
  const [fronts, backs, ...others] = await pagesOf(pdf);
  expect(others).toEqual([]);
  expect(fronts).toContain(squeezed('Pray without ceasing.'));
  for (const place of ['56:3', '119:9', '3:16', '5:8', '4:19', '5:17', '117']) expect(backs).toContain(place);
});

it('adds a sword to Cut Your Heart', async () => {
  const { folder, outputs, pdf } = await follow('Add a sword to Cut Your Heart');
  expect(outputs[2]).toContain('Psalm 112:7\n');
  expect(outputs[3]).toContain('He shall not be afraid of evil tidings');
  const sword = dataOf(join(folder, 'my-game'), 'swords.yaml').find(({ ref }: any) => ref === 'Psalm 112:7');
  expect(sword.answers.map(({ heart }: any) => heart)).toEqual(['worry', 'fear']);
  const [fronts, ...others] = await pagesOf(pdf);
  expect(others).toHaveLength(1);
  for (const words of ['evil tidings', 'bad news cannot shake', 'steadies the heart'])
    expect(fronts).toContain(squeezed(words));
});

it('changes a deck of verses', async () => {
  const deck = join((await follow('In a deck of verses')).folder, 'class');
  const cards = dataOf(deck).map(({ ref, category }: any) => `${ref} ${category}`);
  expect(cards.slice(-6)).toEqual([
    'Romans 5:8 joy',
    'John 13:34 joy',
    'John 3:16 joy',
    '1 John 4:19 joy',
    'Psalm 46:1 hope',
    'Nehemiah 8:10 joy',
  ]);
  expect(cards).not.toContain('Psalm 56:3 trust');
  expect(dataOf(deck, 'deck.yaml').categories.slice(2)).toEqual([{ id: 'joy', name: 'Joy', colour: '#a8560f' }]);
});

it('changes Bible Cards', async () => {
  const { folder, outputs } = await follow('In Bible Cards');
  expect(outputs[1]).toMatch(/^Deuteronomy 31:8\n.*\nIt replaces Deuteronomy/);
  expect(dataOf(join(folder, 'my-cards'))).toContainEqual({
    ref: expect.stringMatching('Obadiah'),
    category: 'faith',
    number: 1,
  });
});

it('changes Cut Your Heart', async () => {
  const deck = join((await follow('In Cut Your Heart')).folder, 'camp');
  expect(dataOf(deck, 'swords.yaml')).toContainEqual({
    ref: 'Genesis 28:15',
    answers: [{ heart: 'loneliness', reason: 'God goes wherever you go.' }],
  });
  expect(dataOf(deck, 'gold.yaml')).toHaveLength(6);
});

it('finds verses, and goes back to a spreadsheet', async () => {
  const [shepherd, cheer, forgive] = (await follow('Finding verses')).outputs;
  expect(shepherd).toMatch(/^John 10:11 \(words of Christ/);
  expect(cheer).toMatch(/^John 16:33 \(words of Christ; already in .*verse-cards/m);
  expect(forgive?.match(/^Psalm \d+:\d+/gm)).toHaveLength(5);
  expect((await follow('Back to a spreadsheet')).outputs[2]).toBe('Added no cards.\nThe deck had 12 cards already.\n');
});
