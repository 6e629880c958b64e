import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import { bundledPath } from '../../src/core/paths.js';
import { build } from '../../src/index.js';
import { layOut, layOutShipped, lettersOf, runsOf, squeeze } from '../layout/support.js';
import { readPdf, squeezed, textIn } from '../support/pdf.js';
import { readJson, scratch, writeFiles } from '../support/scratch.js';

const FROZEN = bundledPath('test', 'content', 'format-1', 'cut-your-heart');
const REASON = 'Whoever walks in wisdom will weigh what the Word shows.';

/** The frozen game with a two-sided guide, after `change` has had its lists. */
function twoSided(change = (_hearts, _swords) => {}) {
  const folder = join(scratch(), 'game');
  cpSync(FROZEN, folder, { recursive: true });
  const read = (name) => readFileSync(join(folder, `${name}.yaml`), 'utf8');
  const [hearts, swords] = [parse(read('hearts')), parse(read('swords'))];
  change(hearts, swords);
  const lists = { 'hearts.yaml': stringify(hearts), 'swords.yaml': stringify(swords) };
  writeFiles(folder, { ...lists, 'deck.yaml': `${read('deck')}guide: two-sided\n` });
  return folder;
}

/** The last `count` swords answer Pride, and the file has them in reverse. */
const withPride = (count) =>
  twoSided((_, swords) => {
    for (const [index, sword] of swords.reverse().entries()) {
      const others = sword.answers.filter(({ heart }) => heart !== 'pride');
      sword.answers = index < count ? [...others, { heart: 'pride', reason: REASON }] : others;
      if (sword.answers.length === 0) sword.answers = [{ heart: 'sloth', reason: REASON }];
    }
  });

const guidesOf = (cards, heart) => cards.filter(({ id }) => id.startsWith(`guide-${heart}-`));
const referencesOn = (frame) => runsOf(frame).flatMap(({ text }) => /^(?!Continue).*\d:\S+/.exec(text)?.[0] ?? []);

describe('a heart’s picture', () => {
  const artOn = (frame) => JSON.stringify(frame.items, (_, item) => (item?.kind === 'text' ? undefined : item));

  it('is unlike that of any other bundled heart', () => {
    const hearts = layOutShipped('cut-your-heart').cards.filter(({ printed }) => printed.front === 'heart');
    const keys = hearts.map(({ front }) =>
      artOn(front)
        .match(/"key":"[^"]+"/g)
        ?.join(),
    );
    expect(new Set(keys).size).toBe(24);
  });

  it('that is misspelt is reported once, at its field, with the name that was meant', () => {
    const folder = twoSided(([pride]) => Object.assign(pride, { symbol: 'prid' }));
    expect(layOut(folder).diagnostics).toMatchObject([
      { file: join(folder, 'hearts.yaml'), field: 'symbol', hint: expect.stringContaining('pride') },
    ]);
  });
});

describe('the two-sided Counsel Guide', () => {
  it('lists each sword and its reason under the hearts that it answers, and no others', () => {
    const { deck, cards } = layOutShipped('cut-your-heart');
    for (const heart of deck.hearts) {
      const sides = guidesOf(cards, heart.id).flatMap(({ front, back }) => [front, back]);
      const answers = deck.swords.flatMap(({ reference, answers }) =>
        answers.filter((answer) => answer.heart === heart.id).map(({ reason }) => squeeze(reference + reason)),
      );
      for (const answer of answers) expect(lettersOf(sides.flatMap(runsOf))).toContain(answer);
      expect(sides.flatMap(referencesOn)).toHaveLength(answers.length);
    }
  });

  it.each([
    [26, 'poker', [13, 13]],
    [26, 'bridge', [13, 13]],
    [30, 'poker', [8, 7, 8, 7]],
  ])('shares %i answers among the sides of a %s card in Bible order, each pointing on', (count, size, shares) => {
    const { deck, cards, diagnostics } = layOut(withPride(count), { size });
    expect(diagnostics).toEqual([]);
    const sides = guidesOf(cards, 'pride').flatMap(({ front, back }) => [front, back]);
    const listed = sides.map(referencesOn);
    expect(listed.map(({ length }) => length)).toEqual(shares);
    const inOrder = deck.swords.slice(0, count).map(({ reference }) => squeeze(reference));
    expect(listed.flat().map(squeeze)).toEqual(inOrder.reverse());
    expect(lettersOf(runsOf(sides[0]))).toContain(squeeze(`Continues with ${listed[1][0]}`));
  });

  it.each([
    ['duplex', 1],
    ['fold', 1],
    ['fronts', 2],
  ] as const)('loses no answer in the %s layout', async (layout, count) => {
    const out = scratch();
    const options = { out, only: 'cards', paper: 'a4', layout, cards: ['guide-pride-1'] } as const;
    const { decks } = await build(withPride(20), options);
    const text = (await readPdf(join(out, 'game', 'chosen-a4.pdf'))).map((page) => textIn(page)).join('');
    expect(squeezed(text).split(squeezed(REASON))).toHaveLength(20 + 1);
    expect(decks[0]!.files[0]).toMatchObject({ cards: count, sheets: 1 });
  });

  it('is one pile in Tabletop Simulator, whose backs give nothing away', async () => {
    const out = scratch();
    await build(twoSided(), { out, for: 'tts', cards: ['guide-care', 'guide-pride-1', 'guide-envy-1'] });
    const [pile, ...others] = readJson(out, 'game', 'tts-chosen', 'deck.json').ObjectStates;
    expect([pile.DeckIDs.length, others]).toEqual([5, []]);
    expect(Object.values(pile.CustomDeck)).toMatchObject([{ UniqueBack: false }]);
  });
});
