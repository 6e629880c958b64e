import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import { applyEdits } from '../../src/deck/edit/apply.js';
import { References } from '../../src/deck/edit/references.js';
import { planImport } from '../../src/deck/import/index.js';
import { loadDeck } from '../../src/deck/load.js';
import { runs } from '../support/sweeps.js';
import { deckWith, PLAIN, shipped, textOf } from './decks.js';
import { workbook } from './workbooks.js';

const RUNS = { seed: 5, numRuns: runs(150) };
const pieces = (...units: string[]) =>
  fc.array(fc.constantFrom(...units), { maxLength: 30 }).map((all) => all.join(''));

const REFS = [1, 2, 3, 4, 5, 6].map((verse) => `Psalm 23:${verse}`);
const words = pieces(...'a é 1 : # , \' " [ } - & * ! | > % @ \\ null true 1e3 ~ \u2028 \x7f'.split(' '), ' ')
  .map((text) => text.replace(/ +/g, ' ').trim())
  .filter(Boolean);
const answer = fc.record(
  { heart: fc.constantFrom('pride', 'envy', 'greed'), reason: words },
  { noNullPrototype: true },
);
// Words that a bundled translation has would be kept as its excerpt.
const excerpt = words.map((text) => `${text}q`);
const answers = fc.uniqueArray(answer, { selector: ({ heart }) => heart });
const sword = fc.record(
  { ref: fc.constantFrom(...REFS), text: excerpt, answers },
  { requiredKeys: ['ref', 'answers'], noNullPrototype: true },
);
const style = fc.record({
  indent: fc.constantFrom(2, 4),
  indentSeq: fc.boolean(),
  collectionStyle: fc.constantFrom('any', 'any', 'flow'),
  defaultStringType: fc.constantFrom('PLAIN', 'QUOTE_SINGLE', 'QUOTE_DOUBLE', 'BLOCK_FOLDED'),
  defaultKeyType: fc.constantFrom('PLAIN', 'QUOTE_DOUBLE'),
  lineWidth: fc.constantFrom(30, 200),
});
const step = fc.record({ kind: fc.nat(6), at: fc.nat(9), other: fc.nat(9), sword, answer, answers });

/** An edit that must succeed, made also on plain data. */
function take(swords: any[], { kind, at, other, sword, answer, answers }: any) {
  const [card, second] = [swords[at % swords.length], swords[other % swords.length]];
  if (!card || kind === 0) {
    if (swords.some(({ ref }) => ref === sword.ref)) return [];
    swords.splice(at, 0, structuredClone(sword));
    return [{ type: 'add-card', ...sword, at }];
  }
  if (kind === 1) return [{ type: 'remove-card', card: swords.splice(swords.indexOf(card), 1)[0].ref }];
  if (kind === 2 && card !== second) {
    [swords[at % swords.length], swords[other % swords.length]] = [second, card];
    return [{ type: 'swap-cards', card: card.ref, with: second.ref }];
  }
  if (kind === 3 && card.answers.length > 0) {
    return [
      { type: 'remove-answer', sword: card.ref, heart: card.answers.splice(other % card.answers.length, 1)[0].heart },
    ];
  }
  if (kind === 4) {
    const known = card.answers.find(({ heart }: any) => heart === answer.heart);
    if (known) known.reason = answer.reason;
    else card.answers.push({ ...answer });
    return [{ type: 'set-answer', sword: card.ref, ...answer }];
  }
  Object.assign(card, { text: sword.text }, kind === 5 && { answers: structuredClone(answers) });
  return [{ type: 'change-card', card: card.ref, text: sword.text ?? null, ...(kind === 5 && { answers }) }];
}

it('edits to a file in any style give what they give on plain data, and keep its comments and line ends', () => {
  const folder = shipped('cut-your-heart');
  const loaded = loadDeck(folder).loaded!;
  const texts = {
    'deck.yaml': textOf(folder, 'deck.yaml'),
    'hearts.yaml': stringify(['pride', 'envy', 'greed'].map((id) => ({ id }))),
  };
  const start = fc.uniqueArray(sword, { selector: ({ ref }) => ref });
  const property = fc.property(
    start,
    style,
    fc.array(step, { maxLength: 4 }),
    fc.boolean(),
    fc.boolean(),
    (first, options, steps, isWindows, hasNotes) => {
      const written = stringify(first, options as any);
      const isSimple = hasNotes && options.lineWidth > 100 && options.defaultStringType !== 'BLOCK_FOLDED';
      const noted = isSimple
        ? written.replace(/\n(?=-)/g, '\n\n# kept\n').replace(/(?<=\S)(?<!kept)$/gm, ' # note')
        : written;
      const before = `# kept\n${noted}# kept\n`.replaceAll('\n', isWindows ? '\r\n' : '\n');
      // The library's writer and its reader do not always agree.
      fc.pre(JSON.stringify(parse(before, { logLevel: 'silent' })) === JSON.stringify(first));
      const swords = structuredClone(first);
      const edits = steps.flatMap((each) => take(swords, each));
      const applied = applyEdits(loaded, { ...texts, 'swords.yaml': before }, edits);
      const after = applied.texts['swords.yaml'] ?? before;
      expect(applied.diagnostics).toEqual([]);
      expect(parse(after)).toEqual(swords);
      expect(after.split('# kept').length).toBe(before.split('# kept').length);
      expect(after).not.toMatch(isWindows ? /(?<!\r)\n/ : /\r/);
    },
  );
  fc.assert(property, RUNS);
});

it('no edit to any text throws', () => {
  const loaded = loadDeck(deckWith()).loaded!;
  const text = pieces(
    '- ',
    '\n',
    '\n',
    '  ',
    'ref: ',
    'John 3:16',
    'Ps 23:1',
    'text: ',
    'categories:',
    'id: a',
    '[',
    ']',
    '{',
    '}',
    ', ',
    '&a ',
    '*a',
    '<<: ',
    '? ',
    '# ',
    '"',
    '|',
    '---',
    '\t',
  );
  const edit = fc.oneof(
    fc.jsonValue(),
    fc.constantFrom<unknown>(
      { type: 'add-card', ref: 'Ps 23:2' },
      { type: 'remove-card', card: 'John 3:16' },
      { type: 'change-card', card: 'John 3:16', text: 'For God' },
      { type: 'swap-cards', card: 'John 3:16', with: 'Ps 23:1' },
      { type: 'add-category', name: 'B' },
      { type: 'remove-category', category: 'a' },
      { type: 'change-deck', title: 'New' },
    ),
  );
  const property = fc.property(text, text, fc.array(edit), (cards, deck, edits) => {
    const { diagnostics } = applyEdits(
      loaded,
      { 'cards.yaml': `- ref: John 3:16\n${cards}`, 'deck.yaml': PLAIN + deck },
      edits,
    );
    for (const { message, hint } of diagnostics) expect(message && hint).toBeTruthy();
  });
  fc.assert(property, RUNS);
});

it('no file makes the importer throw, or take a verse that the file does not name', async () => {
  const loaded = loadDeck(deckWith()).loaded!;
  const references = new References(loaded);
  const text = pieces(
    ...'Ref|Book|Verse|Category|Text|Number|John 3:16|Ps 23:1|hope|sep=|=|"|,|,|;|\t|\n|\n|\r| |#|é'.split('|'),
  );
  const sound = workbook({
    A: [
      ['Ref', 'Category'],
      ['John 3:16', 'hope'],
    ],
  });
  const damaged = fc
    .tuple(fc.nat(sound.length - 1), fc.nat(255))
    .map(([at, byte]) => Buffer.from(sound).fill(byte, at, at + 1));
  const file = fc.oneof(
    text.map((each) => Buffer.from(each)),
    fc.uint8Array().map((each) => Buffer.from(each)),
    damaged,
  );
  const property = fc.asyncProperty(file, async (bytes) => {
    const { edits, diagnostics } = await planImport({ file: 'list', bytes }, loaded, {});
    for (const { line, message, hint } of diagnostics) expect(line >= 1 && message && hint).toBeTruthy();
    for (const { edit } of edits) expect(references.osisOf((edit as any).ref)).toMatch(/^(John\.3\.16|Ps\.23\.1)$/);
  });
  await fc.assert(property, RUNS);
});
