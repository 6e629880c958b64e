import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { bundledPath } from '../../src/core/paths.js';
import { loadDeck } from '../../src/deck/load.js';
import { fontOf } from '../../src/layout/fonts.js';
import { measuresOf } from '../../src/layout/sizes.js';
import { build } from '../../src/pipeline/build.js';
import { initDeck } from '../../src/pipeline/editing/init.js';
import { layOutChecked } from '../../src/pipeline/lay-out.js';
import { site } from '../../src/pipeline/site.js';
import { layOut, lettersOf, pixelsOf, runsOf, squeeze } from '../layout/support.js';
import { readPdf, textIn } from '../support/pdf.js';
import { filesIn, scratch, writeFiles } from '../support/scratch.js';
import { customDeck, SOWER, SQUARE_SVG } from './custom-support.js';

const RED = [255, 0, 0];
const front = (...items) => ({
  files: { 'templates/cards.yaml': `faces:\n  front:\n${items.map((item) => `    - ${item}\n`).join('')}` },
});
const drawn = (cards, options?) => layOut(customDeck(cards, options));
const textsOf = ({ front }) => runsOf(front).map(({ text }) => text);
const problemsOf = ({ diagnostics }) =>
  diagnostics.map(
    ({ file, line, code }) =>
      `${file
        .split(/deck[\\/]/)
        .at(-1)
        .replace('\\', '/')}:${line} ${code}`,
  );
const checked = (folder, size, ink = 'full') =>
  layOutChecked(loadDeck(folder).loaded, { size: measuresOf(size), ink, bleed: 0 } as any);

describe('the plain front', () => {
  const folder = customDeck([{ ...SOWER, photo: 'a.svg' }, { name: 'Pearl' }, { cost: 7 }, { photo: 'a.svg' }], {
    files: { 'a.svg': SQUARE_SVG },
  });

  it.each(['poker', 'bridge', 'large', 'tarot', 'square', 'mini', 'business', 'index', '3.5x2.5in', '50x100mm'])(
    'shows every field on a %s card, and passes preflight in both inks',
    async (size) => {
      for (const ink of ['full', 'saving']) {
        const { cards, diagnostics } = await checked(folder, size, ink);
        expect(diagnostics).toEqual([]);
        const verse = 'And he spake many things unto them in parables, saying, Behold, a sower went forth to sow;';
        expect(cards.map(({ front }) => lettersOf(runsOf(front)))).toEqual([
          squeeze(`The Sower COST 0 SOIL good Gain 2. ${verse} Matthew 13:3`),
          'Pearl',
          'COST7',
          '',
        ]);
      }
    },
  );

  it('shows a picture', async () => {
    expect((await pixelsOf(layOut(folder).cards[3].front)).at(90, 126)).toEqual(RED);
  });

  it('wraps many numbers into rows, and is not misled by the names of fields', () => {
    const names = [
      'value',
      'label',
      'title',
      'colour',
      'words',
      'version',
      'heading',
      'type',
      'righteousness',
      'número',
    ];
    const fields = Object.fromEntries(names.map((name) => [name, 'number']));
    const { cards, diagnostics } = drawn([Object.fromEntries(names.map((name, at) => [name, at]))], { fields });
    expect(diagnostics).toEqual([]);
    expect(textsOf(cards[0])).toEqual(names.flatMap((name, at) => [name.toUpperCase(), String(at)]));
    expect(lettersOf(runsOf(cards[0].back))).toBe('Parables');
  });

  it('shrinks a long text, and refuses one that is too long at its line', () => {
    const laidOut = drawn(
      [20, 100, 300].map((words) => ({ name: `${words}`, cost: 1, effect: 'seed '.repeat(words).trim() })),
    );
    const [short, long] = laidOut.cards.map(({ front }) => runsOf(front).at(-1)?.size);
    expect(long).toBeLessThan(short);
    expect(laidOut.diagnostics).toMatchObject([{ code: 'text-too-long', line: 3, field: 'effect' }]);
  });
});

describe('rich text', () => {
  const effect = (text, more = '') =>
    drawn([{ effect: text }], front(`{ text: '{effect}', inset: 5mm, size: 20pt${more} }`));

  it("takes the family's own bold and italics", () => {
    const fonts = runsOf(effect('a**b***c*').cards[0].front).map(({ font }) => fontOf(font).postscriptName);
    expect(fonts).toEqual(['CrimsonPro-Regular', 'CrimsonPro-Bold', 'CrimsonPro-Italic']);
  });

  it('slants and thickens a font that has no italics and nothing bolder', async () => {
    const inkOf = async (text) => {
      const files = {
        'templates/cards.yaml': "fonts: { body: Cinzel-Bold }\nfaces: { front: [{ text: '{effect}', size: 150pt }] }",
      };
      const { at } = await pixelsOf(drawn([{ effect: text }], { files }).cards[0].front);
      const across = (y) => Array.from({ length: 180 }, (_, x) => x).filter((x) => at(x, y)[0] < 128);
      return { lean: across(100)[0] - across(150)[0], width: across(126).length };
    };
    const [plain, italic, bold] = [await inkOf('I'), await inkOf('*I*'), await inkOf('**I**')];
    expect(italic.lean - plain.lean).toBeGreaterThan(7);
    expect(bold.width - plain.width).toBeGreaterThan(2);
  });

  it('breaks lines, and keeps an empty one', () => {
    const ys = runsOf(effect('a\nb\n\nc').cards[0].front).flatMap(({ text, y }) => (text.trim() ? y : []));
    expect([ys[1] - ys[0], ys[2] - ys[1]].map(Math.round)).toEqual([24, 48]);
  });

  it('draws an icon in the room that it keeps between words', async () => {
    const [{ front: face }] = effect('1:circle:2', ", colour: '#f00'").cards;
    const [before, after] = runsOf(face);
    expect(after.x - before.x - before.width).toBeGreaterThan(19);
    expect(
      (await pixelsOf(face)).at(Math.round((before.x + before.width + after.x) / 2), Math.round(before.y - 6)),
    ).toEqual(RED);
  });

  it("reports an unknown icon at its card's line, with a hint", () => {
    const { diagnostics } = drawn([{ name: 'A' }, { name: 'B', effect: 'Gain :leef:.' }]);
    expect(diagnostics).toMatchObject([{ line: 2, field: 'effect', hint: expect.stringContaining('`leaf`') }]);
  });

  it('lets no asterisk of one field meet that of another, and has none in a title', () => {
    const options = { ...front("{ text: '{name} {effect} {deckTitle}', size: 9pt }") };
    const folder = customDeck([{ name: '*a', effect: 'b*' }], {
      files: { ...options.files, 'deck.yaml': "kind: custom\ntitle: '*c*'\nfields: { name: text, effect: text }\n" },
    });
    expect(textsOf(layOut(folder).cards[0]).join('')).toBe('*a b* *c*');
  });
});

describe('a template for declared fields', () => {
  const CARDS = [{ id: 'a', cost: 0, soil: 'rock' }, { id: 'b', cost: 3, soil: 'good' }, { id: 'c' }];

  it.each([
    ['cost', 'ab'],
    ['cost = 0.0', 'a'],
    ['cost > 0', 'b'],
    ['cost <= 3', 'ab'],
    ['soil = thorn, rock', 'a'],
    ['soil != rock', 'bc'],
  ])('draws when %s', (when, ids) => {
    expect(
      drawn(CARDS, front(`{ text: '{id}', size: 9pt, when: '${when}' }`))
        .cards.flatMap(textsOf)
        .join(''),
    ).toBe(ids);
  });

  it.each(['soil = rok', 'cost > many', 'soil > 2'])('refuses the condition %s', (when) => {
    expect(problemsOf(drawn(CARDS, front(`{ shape: rect, when: '${when}' }`)))).toEqual([
      'templates/cards.yaml:3 bad-condition',
    ]);
  });

  it('repeats an item by a number, and draws nothing of a field that is left out', () => {
    const items = [
      '{ each: cost, items: [{ text: x, size: 9pt }] }',
      "{ text: 'Cost {cost}', size: 9pt }",
      '{ verse: passage, size: 9pt, red: red }',
      "{ art: 'symbols/{name}' }",
    ];
    const { cards, diagnostics } = drawn(CARDS, front(...items));
    expect(diagnostics).toEqual([]);
    expect(cards.map((card) => textsOf(card).join(''))).toEqual(['Cost 0', 'xxxCost 3', '']);
  });

  it('blames the card that leaves out the field of a colour', () => {
    const files = {
      'templates/cards.yaml':
        "colours: { rock: red, good: house }\nfaces: { front: [{ shape: rect, fill: '{soil}' }] }",
    };
    expect(problemsOf(drawn(CARDS, { files }))).toEqual(['cards.yaml:3 missing-field']);
  });

  it('closes a stack over what is left out, with its panel', async () => {
    const panel = "{ items: [{ shape: rect, fill: '#f00' }, { text: '{name}', size: 10pt, inset: 10pt }] }";
    const stack = front(`{ stack: down, gap: 5pt, items: [${panel}, { text: '{effect}', size: 10pt }] }`);
    const { cards } = drawn([{ name: 'A', effect: 'B' }, { effect: 'B' }], stack);
    const [[name, second], [first]] = cards.map(({ front }) => runsOf(front));
    expect(name.y - first.y).toBeCloseTo(10);
    expect(second.y - name.y - first.y).toBeCloseTo(15);
    const [both, alone] = await Promise.all(cards.map(({ front }) => pixelsOf(front)));
    expect([both.at(2, 24), both.at(2, 28)[1], alone.at(2, 2)[1]]).toEqual([RED, 255, 255]);
  });

  it('gives a card the faces that it names, and reports one that is lacking or unused', () => {
    const files = { 'templates/cards.yaml': "faces:\n  hero: [{ text: '{name}!', size: 9pt }]\n  spare: []\n" };
    const laidOut = drawn(
      [
        { name: 'A', back: 'hero' },
        { name: 'B', front: 'herro' },
      ],
      { files },
    );
    expect(lettersOf(runsOf(laidOut.cards[0].back))).toBe('A!');
    expect(problemsOf(laidOut)).toEqual(['templates/cards.yaml:3 unused-face', 'cards.yaml:2 unknown-face']);
    expect(laidOut.diagnostics).toMatchObject([{ severity: 'warning' }, { hint: expect.stringContaining('`hero`') }]);
  });
});

describe('what goes with the cards', () => {
  const CARDS = [
    { ...SOWER, copies: 4 },
    { name: '<b>Pearl</b> | *of* price', cost: 5, soil: 'rock' },
  ];

  it.each([
    ['', ['5 cards, in 2 designs', 'rock (1 card), good (4 cards)', 'from 0 to 5', '<b>Pearl</b> | of price']],
    ['translation: rv1909\n', ['5 cartas, con 2 diseños', 'de 0 a 5', 'Mateo 13:3']],
  ])('has a rulebook about them, and sheets that can be searched: %j', async (settings, phrases) => {
    const out = scratch();
    const { diagnostics } = await build(customDeck(CARDS, { settings }), {
      out,
      paper: 'a4',
      only: ['cards', 'rulebook'],
    });
    expect(diagnostics).toEqual([]);
    const read = async (name) => squeeze((await readPdf(join(out, 'deck', name))).map((page) => textIn(page)).join(''));
    const rules = await read('rulebook-a4.pdf');
    for (const phrase of phrases) expect(rules).toContain(squeeze(phrase));
    expect((await read('cards-a4.pdf')).match(/Gain2\./g)).toHaveLength(4);
  });

  it('has a gallery, in pages, in which their words stay text', async () => {
    const out = scratch();
    const more = Array.from({ length: 23 }, (_, cost) => ({ cost }));
    expect((await site(customDeck([...CARDS, ...more]), { out })).diagnostics).toEqual([]);
    const [first, second] = ['cards.html', 'cards-2.html'].map((name) => readFileSync(join(out, 'deck', name), 'utf8'));
    expect([first, second].map((html) => html.match(/aria-label="The front of/g).length)).toEqual([24, 1]);
    expect(first).toContain('<strong>Gain</strong>');
    expect(first).toContain('4 copies');
    expect(first).not.toContain('<b>Pearl');
  });
});

describe('the example', () => {
  const example = bundledPath('examples', 'apostles');

  it('is copied with its template and art, and passes preflight in both inks', async () => {
    const folder = join(scratch(), 'mine');
    expect((await initDeck(folder, { from: basename(example), translation: 'web' })).diagnostics).toEqual([]);
    expect(filesIn(join(folder, 'templates'))).toEqual(filesIn(join(example, 'templates')));
    for (const ink of ['full', 'saving']) expect((await checked(folder, 'poker', ink)).diagnostics).toEqual([]);
  });

  it("takes the deck's logo on its backs", async () => {
    const folder = join(scratch(), 'mine');
    await initDeck(folder, { from: basename(example) });
    const settings = readFileSync(join(folder, 'deck.yaml'), 'utf8');
    writeFiles(folder, { 'deck.yaml': `${settings}logo: logo.svg\n`, 'logo.svg': SQUARE_SVG });
    expect((await checked(folder, 'poker', 'full')).diagnostics).toEqual([]);
  });

  it("numbers the apostles as Matthew's list does", () => {
    const [{ passage }] = drawn([{ passage: 'Matt 10:2-4' }]).deck.cards;
    const numbered = layOut(example)
      .deck.cards.filter(({ place }) => place)
      .sort((a, b) => a.place - b.place);
    expect(numbered).toHaveLength(11);
    expect(passage.text).toMatch(new RegExp(numbered.map(({ name }) => name).join('.*')));
  });
});
