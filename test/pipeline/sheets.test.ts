import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { build, check } from '../../src/index.js';
import { behind, nineUp, readDuplexCards, readPdf, squeezed, textIn, textsIn } from '../support/pdf.js';
import { copyDeck, filesIn, psalm119, scratch, snapshot, verseDeck } from '../support/scratch.js';

const ELEVEN = psalm119(11);
/** With the reference on both sides, so that a front can be matched to its back. */
const NAMED_FRONTS = {
  'content/memory/templates/cards.yaml': "faces: { front: [{ text: '{reference}', size: 9pt }] }",
};
const content = join(
  scratch({ ...verseDeck(ELEVEN, 'content/memory', 'back: reference\n'), ...NAMED_FRONTS }),
  'content',
);
const MM = 72 / 25.4;

async function built(options, dir = content) {
  const out = scratch();
  const result = await build(dir, { out, only: 'cards', paper: 'a4', ...options });
  expect(result.diagnostics).toEqual([]);
  const { folder } = result.decks[0]!;
  return { ...result, folder, pages: (name = 'cards-a4.pdf') => readPdf(join(folder, name)) };
}

const referenceIn = (text) => /Psalm 119:\d+/.exec(text)?.[0];
const slotsOf = (page, place = (box) => box) =>
  nineUp(page).flatMap((box) => referenceIn(textIn(page, place(box))) ?? []);

describe('layouts', () => {
  it.each(['long', 'short'])('puts each back behind its front when flipped on the %s edge', async (flip) => {
    const [front1, back1, front2, back2, ...more] = await (await built({ flip })).pages();
    expect(more).toEqual([]);
    expect([front1, front2].flatMap((page) => slotsOf(page))).toEqual(ELEVEN);
    expect([back1, back2].flatMap((page) => slotsOf(page, (box) => behind(box, page!, flip)))).toEqual(ELEVEN);
  });

  it('moves the backs right and down by the offset, and not the fronts', async () => {
    const [plain, moved] = [await (await built({})).pages(), await (await built({ offset: { x: 2, y: -1 } })).pages()];
    const start = (page) => textsIn(page, nineUp(page)[4]!)[0]!.from;
    expect(start(moved[0])).toEqual(start(plain[0]));
    expect(start(moved[1])[0] - start(plain[1])[0]).toBeCloseTo(2 * MM, 1);
    expect(start(moved[1])[1] - start(plain[1])[1]).toBeCloseTo(-MM, 1);
  });

  it('makes two files for manual duplex, the backs in the order asked for', async () => {
    const { pages } = await built({ layout: 'manual', backOrder: 'reversed' });
    expect((await pages('cards-a4-fronts.pdf')).map((page) => slotsOf(page).length)).toEqual([9, 2]);
    const backs = (await pages('cards-a4-backs.pdf')).map((page) => slotsOf(page, (box) => behind(box, page)));
    expect(backs).toEqual([ELEVEN.slice(9), ELEVEN.slice(0, 9)]);
  });

  it.each([
    [{ layout: 'fronts' }, 1],
    [{ layout: 'fold' }, 2],
    [{ bleed: true }, 2],
    [{ size: 'large', ink: 'saving' }, 2],
  ])('prints every card with %o', async (options, sides) => {
    const text = (await (await built(options)).pages()).map((page) => textIn(page)).join(' ');
    expect(text.match(/Psalm 119:\d+/g)!.sort()).toEqual(ELEVEN.flatMap((each) => Array(sides).fill(each)).sort());
  });

  it('fits the longest verse', async () => {
    const dir = scratch(verseDeck(['Esther 8:9'], 'long'));
    const [card] = await readDuplexCards(join((await built({}, dir)).folder, 'cards-a4.pdf'));
    const { decks } = await check(dir);
    expect(squeezed(card!.front)).toContain(squeezed(decks[0]!.cards[0].text));
  });
});

describe('chosen cards and copies', () => {
  it('takes an id, a name or a verse as typed, with a count, times the copies', async () => {
    const { folder } = await built({ cards: ['psa 119 v 3 = 2', 'Ps.119.1'], copies: 2 });
    expect(filesIn(folder)).toEqual(['chosen-a4.pdf', 'manifest.json']);
    const cards = await readDuplexCards(join(folder, 'chosen-a4.pdf'));
    expect(cards.map(({ back }) => back)).toEqual([1, 3, 3, 1, 3, 3].map((verse) => `Psalm 119:${verse}`));
  });

  it('finds a Bible Card by its name or by its verse', async () => {
    const dir = copyDeck('bible-cards', scratch());
    const { reference } = (await check(dir)).decks[0]!.cards.find(({ id }) => id === 'love-2');
    const [byName, byVerse] = [await built({ cards: ['Love 2'] }, dir), await built({ cards: [reference] }, dir)];
    expect(byName.decks[0]!.cards).toBe(1);
    expect(snapshot(byVerse.folder)).toEqual(snapshot(byName.folder));
  });
});

describe('options', () => {
  it.each([
    [{ paper: 'a5' }, /--paper cannot be "a5"/],
    [{ only: ['cards', 'boxes'] }, /--only cannot be "boxes"/],
    [{ deck: 'memroy' }, /no deck "memroy"/],
    [{ cards: ['John 3:16'] }, /no card "John 3:16"/],
    [{ cards: ['Ps.119.1=0'] }, /cannot take/],
    [{ copies: 1e9 }, /--copies cannot be/],
    [{ cards: ['Ps.119.1=1000'], copies: 1000 }, /limit is 50/],
    [{ offset: { x: 11, y: 0 } }, /--offset cannot be 11/],
    [{ for: 'mpc', since: 'old' }, /--since does not go with --for mpc/],
    [{ for: 'mpc', only: 'rulebook' }, /--only rulebook does not go with --for/],
    [{ for: 'tts', only: 'box' }, /--only box does not go with --for tts/],
    [{ for: 'mpc', cards: ['a'], only: 'box' }, /--only box does not go with --cards/],
    [{ bookletSize: '3.5x5in' }, /--booklet-size needs --for/],
    [{ for: 'mpc', bookletSize: 'large' }, /--booklet-size cannot be "large"/],
    [{ for: 'mpc', bookletSize: '2x3in' }, /--booklet-size cannot be/],
    [{ for: 'gamecrafter', bookletSize: '4x6in' }, /--booklet-size cannot be/],
    [{ for: 'drivethru', size: 'large' }, /has no large cards/],
    [{ imageUrl: 'https://example.org/cards' }, /needs --for tts/],
  ])('refuses %o, and writes nothing', async (options, message) => {
    const out = scratch();
    const refusal = { fault: 'call', message: expect.stringMatching(message) };
    await expect(build(content, { out, ...options })).rejects.toMatchObject(refusal);
    expect(filesIn(out)).toEqual([]);
  });

  it('warns of an option without effect, and builds as if it were not given', async () => {
    const idle = await built({ layout: 'fold', flip: 'short', offset: { x: 1, y: 1 } });
    expect(idle.warnings).toEqual(['--flip', '--offset'].map((flag) => `${flag} has no effect with --layout fold.`));
    expect(snapshot(idle.folder)).toEqual(snapshot((await built({ layout: 'fold' })).folder));
  });

  it('lets saved answers yield to given ones, and passes over those that do not apply', async () => {
    const printer = { flip: 'short', offset: { x: 1, y: 2 } };
    expect((await built({ printer })).printer).toEqual(printer);
    expect((await built({ printer, offset: { x: 0, y: 0 } })).savedAnswersUsed).toEqual({ flip: 'short' });
    expect((await built({ printer, flip: 'long' })).printer).toEqual({ flip: 'long' });
    expect(await built({ printer, layout: 'fold' })).toMatchObject({ printer: { layout: 'fold' }, warnings: [] });
  });

  it('counts the pages as it writes them', async () => {
    const seen: unknown[] = [];
    await built({ onProgress: ({ done, total }) => total && seen.push([done, total]) });
    expect(seen).toEqual([1, 2, 3, 4].map((done) => [done, 4]));
  });
});

describe('for a shop', () => {
  const dir = scratch(verseDeck(psalm119(2), 'two'));

  it.each([
    ['mpc', [822, 1122]],
    ['gamecrafter', [825, 1125]],
  ])('writes fronts and backs at the size of %s', async (target, pixels) => {
    const { folder } = await built({ for: target, paper: undefined }, dir);
    const pictures = filesIn(join(folder, target)).filter((name) => name.endsWith('.png'));
    expect(pictures.map((name) => name.split('/')[0])).toEqual(['backs', 'fronts', 'fronts']);
    for (const png of pictures.map((name) => readFileSync(join(folder, target, name)))) {
      expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(pixels);
    }
  });

  it('writes one PDF for DriveThruCards, a back before each front', async () => {
    const pages = await (await built({ for: 'drivethru', paper: undefined }, dir)).pages('drivethru/cards.pdf');
    expect(pages.map((page) => referenceIn(textIn(page)))).toEqual(psalm119(2).flatMap((each) => [undefined, each]));
  });

  it('points Tabletop Simulator at pictures that it wrote', async () => {
    const { folder } = await built({ for: 'tts', paper: undefined, imageUrl: 'https://example.org/two/' }, dir);
    const named = readFileSync(join(folder, 'tts', 'deck.json'), 'utf8').match(/(?<=example\.org\/two\/)[^"]+/g);
    expect([...new Set(named), 'deck.json'].sort()).toEqual(filesIn(join(folder, 'tts')));
  });
});
