import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { build, markPrinted } from '../../src/index.js';
import { readDuplexCards, readPdf, textIn } from '../support/pdf.js';
import { copyDeck, filesIn, psalm119, readJson, scratch, snapshot, verseDeck, writeFiles } from '../support/scratch.js';

const SET = psalm119(4);
const THREE_SETS = [...SET, ...SET, ...SET];
const content = scratch(verseDeck(SET, 'memory'));

async function built(options, dir = content) {
  return (await build(dir, { out: scratch(), copies: 3, ...options })).decks[0]!;
}

async function versesIn(...path: string[]) {
  return (await readPdf(join(...path))).flatMap((page) => textIn(page).match(/Psalm 119:\d+/g) ?? []);
}

/** The verse of each card that a shop's list asks for, in order. */
function ordered(...path: string[]) {
  const rows: any[] = parse(readFileSync(join(...path)), { columns: true });
  return rows.flatMap(({ front, copies }) => Array(Number(copies)).fill(`Psalm 119:${/(\d+)\.png/.exec(front)![1]}`));
}

describe('copies are whole sets in turn', () => {
  it.each([
    ['duplex', 'cards-a4.pdf'],
    ['manual', 'cards-a4-fronts.pdf'],
    ['fronts', 'cards-a4.pdf'],
    ['fold', 'cards-a4.pdf'],
  ])('in the %s layout', async (layout, name) => {
    const { folder, cards } = await built({ only: 'cards', paper: 'a4', layout });
    expect([cards, await versesIn(folder, name)]).toEqual([12, THREE_SETS]);
  });

  it('in a reprint', async () => {
    const home = scratch(verseDeck(psalm119(2), 'memory'));
    await markPrinted(home);
    writeFiles(home, verseDeck(SET, 'memory'));
    const { folder } = await built({ only: 'cards', paper: 'a4', sincePrinted: true }, home);
    expect(await versesIn(folder, 'reprint-a4.pdf')).toEqual(Array(3).fill(SET.slice(2)).flat());
  });

  it('of quick-reference cards too, while the box stays that of one set', async () => {
    const deck = copyDeck('bible-cards', scratch());
    const options = { only: ['reference', 'box'], paper: 'a4' };
    const [one, three] = [await built({ ...options, copies: 1 }, deck), await built(options, deck)];
    const set = await readDuplexCards(join(one.folder, 'reference-a4.pdf'));
    expect(await readDuplexCards(join(three.folder, 'reference-a4.pdf'))).toEqual([...set, ...set, ...set]);
    expect(snapshot(three.folder)['box-a4.pdf']).toBe(snapshot(one.folder)['box-a4.pdf']);
  });

  it('for DriveThruCards', async () => {
    expect(await versesIn((await built({ for: 'drivethru', only: 'cards' })).folder, 'drivethru/cards.pdf')).toEqual(
      THREE_SETS,
    );
  });

  it.each(['mpc', 'gamecrafter'])('in the list for %s, which has each picture once', async (target) => {
    const { folder } = await built({ for: target, only: 'cards' });
    expect(ordered(folder, target, 'cards.csv')).toEqual(THREE_SETS);
    expect(filesIn(join(folder, target, 'fronts'))).toHaveLength(4);
  });

  it('in Tabletop Simulator, from one cell a card', async () => {
    const [pile] = readJson((await built({ for: 'tts' })).folder, 'tts', 'deck.json').ObjectStates;
    expect(pile.ContainedObjects.map(({ Nickname }) => Nickname)).toEqual(THREE_SETS);
    expect(new Set(pile.DeckIDs).size).toBe(4);
  });

  it('and a PDF holds each face once, however many sets there are', async () => {
    const sizeOf = async (copies) =>
      statSync(join((await built({ only: 'cards', paper: 'a4', copies })).folder, 'cards-a4.pdf')).size;
    const bytesForEachMoreCard = ((await sizeOf(109)) - (await sizeOf(9))) / 400;
    expect(bytesForEachMoreCard).toBeLessThan(300);
  });
});

describe('an order at MakePlayingCards', () => {
  it.each([
    ['poker', 612],
    ['bridge', 612],
    ['large', 105],
  ])('in the %s size holds %i cards', async (size, limit) => {
    const order = (count) => built({ for: 'mpc', only: 'cards', size, copies: 1, cards: [`Ps.119.1=${count}`] });
    const [full, over] = [await order(limit), await order(limit + 1)];
    expect([full.warnings, over.warnings]).toEqual([[], [expect.stringContaining(`takes ${limit} cards`)]]);
    expect([1, 2].map((nth) => ordered(over.folder, 'mpc-chosen', `order-${nth}.csv`).length)).toEqual([limit, 1]);
  });

  it('splits no set that fits in one', async () => {
    const { folder } = await built({ for: 'mpc', only: 'cards', size: 'large', copies: 29 });
    expect(ordered(folder, 'mpc', 'order-1.csv')).toEqual(Array(26).fill(SET).flat());
    expect(ordered(folder, 'mpc', 'order-2.csv')).toEqual(THREE_SETS);
  });
});
