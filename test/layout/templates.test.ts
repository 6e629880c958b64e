import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bundledPath } from '../../src/core/paths.js';
import { scratch, verseDeck } from '../support/scratch.js';
import { runs } from '../support/sweeps.js';
import { layOut, pixelsOf, runsOf, withTemplates } from './support.js';

const front = (...items) => ({ 'cards.yaml': `faces:\n  front:\n${items.map((item) => `    - ${item}\n`).join('')}` });
const svg = (body) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">\n${body}\n</svg>\n`;
const RED = [255, 0, 0];
const WHITE = [255, 255, 255];

describe("a deck's own template", () => {
  it('replaces one colour and keeps the rest', async () => {
    const { cards, diagnostics } = withTemplates({ 'cards.yaml': "colours:\n  house: '#330066'\n" });
    expect(diagnostics).toEqual([]);
    expect((await pixelsOf(cards[0].back)).at(13, 126)).toEqual([0x33, 0, 0x66]);
    expect(runsOf(cards[0].front).map(({ text }) => text)).toEqual(['Jesus wept.', 'John 11:35']);
  });

  it('places a box by any two of its edges and size', async () => {
    const { cards } = withTemplates(
      front("{ shape: rect, right: 0.5in, width: 10%, top: 10pt, height: 1in, fill: '#f00' }"),
    );
    const { at } = await pixelsOf(cards[0].front);
    expect([at(126, 10), at(143, 81)]).toEqual([RED, RED]);
    expect([at(125, 10), at(144, 10), at(126, 9), at(126, 82)]).toEqual([WHITE, WHITE, WHITE, WHITE]);
  });

  it('reaches into the bleed only when asked', async () => {
    const items = [
      "{ shape: rect, left: 0, width: 50%, bleed: true, fill: '#f00' }",
      '{ shape: rect, left: 50%, fill: black }',
    ];
    const { at, width } = await pixelsOf(withTemplates(front(...items), { bleed: 9 }).cards[0].front, 9);
    expect([at(0, 0), at(width - 1, 100)]).toEqual([RED, WHITE]);
  });

  it("draws the deck's own art, in the item's colour", async () => {
    const art = { 'art/half.svg': svg('<rect width="5" height="10" fill="currentColor"/>') };
    const { at } = await pixelsOf(withTemplates({ ...art, ...front("{ art: half, colour: '#f00' }") }).cards[0].front);
    expect([at(80, 126), at(100, 126), at(80, 20)]).toEqual([RED, WHITE, WHITE]);
  });

  it('leaves out the hidden shapes of a drawing', async () => {
    const halves = '<rect width="5" height="10"/><rect x="5" width="5" height="10" visibility="visible"/>';
    const art = { 'art/half.svg': svg(`<g style="visibility:hidden" fill="#f00">${halves}</g>`) };
    const { at } = await pixelsOf(withTemplates({ ...art, ...front('{ art: half }') }).cards[0].front);
    expect([at(80, 126), at(100, 126)]).toEqual([WHITE, RED]);
  });

  it.each(['<rect width="10" height="30" fill="#f00"/>', '<path d="M0 9H10" stroke="#f00" stroke-width="6"/>'])(
    'draws nothing of %s outside its viewBox',
    async (body) => {
      const { at } = await pixelsOf(withTemplates({ 'art/a.svg': svg(body), ...front('{ art: a }') }).cards[0].front);
      expect([at(90, 214), at(90, 218)]).toEqual([RED, WHITE]);
    },
  );

  it('never reads the text of a field for further fields', () => {
    const files = {
      ...verseDeck(['John 11:35'], 'deck'),
      'deck/deck.yaml': "kind: verse-cards\ntitle: '{reference}'\n",
    };
    expect(runsOf(layOut(join(scratch(files), 'deck')).cards[0].back)[0].text).toBe('{reference}');
  });

  it('works as the manual shows it', () => {
    const [manual] = readFileSync(bundledPath('docs', 'template-reference.md'), 'utf8').split('## Messages');
    const examples = [...manual.matchAll(/```yaml.*\n([^`]+)```/g)];
    expect(examples).not.toEqual([]);
    for (const [, yaml] of examples) expect(withTemplates({ 'cards.yaml': yaml }).diagnostics).toEqual([]);
  });
});

describe('a mistake in a template', () => {
  it.each([
    ['{ shape: rect, fill: purpel }', 'unknown-colour'],
    ["{ text: '{refrence}', size: 9pt }", 'unknown-field'],
    ['{ text: x, size: 9pt, font: comic }', 'unknown-font'],
    ['{ art: wreth }', 'unknown-art'],
    ['{ use: nothing }', 'unknown-part'],
    ['{ shape: rect, left: 60%, right: 60% }', 'bad-box'],
    ["{ text: '{verse}', size: 9pt }", 'wrong-field'],
    ['{ pattern: sprigs, tile: 0.1pt }', 'too-many-tiles'],
  ])('such as %s is reported at its line', (item, code) => {
    expect(withTemplates(front('{ shape: rect }', item)).diagnostics).toMatchObject([{ code, line: 4 }]);
  });

  it('is reported with all the others', () => {
    const { diagnostics } = withTemplates(front('{ use: one }', '{ art: two }'));
    expect(diagnostics.map(({ line }) => line)).toEqual([3, 4]);
  });

  it.each([
    ['parts:\n  a: [{ use: b }]\n  b: [{ use: a }]\nfaces:\n  front: [{ use: a }]\n', 'part-loop'],
    ['colours:\n  house: sand\n  sand: house\n', 'colour-loop'],
  ])('that leads back to itself is refused', (yaml, code) => {
    expect(withTemplates({ 'cards.yaml': yaml }).diagnostics.map((found) => found.code)).toContain(code);
  });

  it('that multiplies parts is refused', () => {
    const parts = Array.from({ length: 12 }, (_, n) => `  p${n}: [${`{ use: p${n + 1} },`.repeat(9)}]\n`).join('');
    const yaml = `parts:\n${parts}  p12: [{ shape: rect }]\nfaces:\n  front: [{ use: p0 }]\n`;
    expect(withTemplates({ 'cards.yaml': yaml }).diagnostics).toMatchObject([{ code: 'too-many-items' }]);
  });

  it.each([
    ['<image href="a.png" width="5" height="5"/>', 'a.png'],
    ['<text font-family="Gotham">Hi</text>', 'Gotham'],
    ['<g id="a"><use href="#a"/></g>', 'leads back to itself'],
  ])("such as %s is reported at the SVG file's line", (body, words) => {
    const { diagnostics } = withTemplates({ 'art/bad.svg': svg(body), ...front('{ art: bad }') });
    expect(diagnostics).toMatchObject([{ line: 2, file: expect.stringMatching(/bad\.svg$/) }]);
    expect(diagnostics[0].message).toContain(words);
  });

  it("cannot reach a file outside the deck's folder", () => {
    const outside = { 'secret.svg': svg('<rect width="10" height="10"/>'), 'deck/templates/art/x': '' };
    const template = front('{ art: linked }', '{ art: ../../../secret }')['cards.yaml'];
    const folder = scratch({ ...verseDeck(['John 11:35'], 'deck'), ...outside, 'deck/templates/cards.yaml': template });
    expect(layOut(join(folder, 'deck')).diagnostics.map(({ line }) => line)).toContain(4);

    const linked = scratch({
      ...verseDeck(['John 11:35'], 'deck'),
      ...outside,
      'deck/templates/cards.yaml': front('{ art: linked }')['cards.yaml'],
    });
    symlinkSync(join(linked, 'secret.svg'), join(linked, 'deck/templates/art/linked.svg'));
    const { cards, diagnostics } = layOut(join(linked, 'deck'));
    expect(diagnostics).toHaveLength(1);
    expect(cards[0].front.items).toEqual([]);
  });
});

describe('damaged files give a diagnostic or a drawing, never a crash', () => {
  const PIECES = [
    '',
    '0',
    '-1',
    '1e999',
    '{',
    '}',
    '"',
    '<',
    '/>',
    ':',
    '\n',
    '%',
    'pt',
    'constructor',
    '{verse}',
    'NaN',
  ];
  const damaged = (text: string) =>
    fc
      .array(fc.tuple(fc.nat(text.length), fc.nat(6), fc.constantFrom(...PIECES)), { minLength: 1, maxLength: 3 })
      .map((edits) => edits.reduce((all, [at, cut, piece]) => all.slice(0, at) + piece + all.slice(at + cut), text));
  const numbersIn = (value) => (typeof value === 'object' && value ? Object.values(value).flatMap(numbersIn) : [value]);

  it.each([
    ['cards.yaml', 'verse-cards/cards.yaml'],
    ['art/wreath.svg', 'verse-cards/art/wreath.svg'],
  ])('%s', (name, original) => {
    fc.assert(
      fc.property(damaged(readFileSync(bundledPath('templates', original), 'utf8')), (text) => {
        const { cards, diagnostics } = withTemplates({ [name]: text });
        for (const { line, hint } of diagnostics) expect([line > 0, hint !== '']).toEqual([true, true]);
        const drawn = numbersIn(cards.map((card) => [card.front, card.back]));
        expect(drawn.filter((value) => typeof value === 'number' && !Number.isFinite(value))).toEqual([]);
      }),
      { seed: 1611, numRuns: runs(60) },
    );
  });
});
