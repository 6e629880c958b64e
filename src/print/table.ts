// Deck sheets for Tabletop Simulator, and the saved object that loads them.
import type { Card } from '../layout/faces.js';
import type { Frame } from '../layout/frame.js';
import { INCH, type Size } from '../layout/sizes.js';
import { copiesOf, inBatchesOf } from './batches.js';
import { toPngGrid } from './png.js';
import type { VendorFile } from './vendor-files.js';

export interface TableOptions {
  readonly title: string;
  /** Where the game will find a picture, given its path among these files. By default, that path. */
  readonly addressOf?: (path: string) => string;
  /** Cards with the same answer start in one pile. By default, all do. */
  readonly pileOf?: (card: Card) => string;
}

interface Sheet {
  /** From 1, through all the piles. */
  readonly number: number;
  readonly cards: readonly Card[];
  readonly grid: Size;
  readonly facesPath: string;
  readonly backsPath: string;
  /** Whether the backs are a sheet like the fronts, or one picture for all. */
  readonly uniqueBacks: boolean;
}

const LARGEST_GRID: Size = { width: 10, height: 7 };
/** The game's importer takes no grid with fewer columns or rows. */
const SMALLEST_SIDE = 2;
const MAX_PIXELS = 4096;
const FACE_DOWN = { posX: 0, posY: 1, posZ: 0, rotX: 0, rotY: 180, rotZ: 180, scaleX: 1, scaleY: 1, scaleZ: 1 };
/** From one pile to the next, in the game's units. A poker card is a little over two wide, and three high. */
const PILE_PITCH = 3;

export async function* tableFiles(cards: readonly Card[], options: TableOptions): AsyncGenerator<VendorFile> {
  const piles = toPiles(new Set(cards), options);
  const total = 2 * piles.flat().length + 1;
  for (const { cards, grid, facesPath, backsPath, uniqueBacks } of piles.flat()) {
    const [fronts, backs] = [cards.map(({ front }) => front), cards.map(({ back }) => back)];
    const backSheet = uniqueBacks ? picture(backs, grid) : picture(backs.slice(0, 1), { width: 1, height: 1 });
    const [facesData, backsData] = await Promise.all([picture(fronts, grid), backSheet]);
    yield { path: facesPath, data: facesData, total };
    yield { path: backsPath, data: backsData, total };
  }
  const { width = 0, height = 1 } = cards[0]?.front ?? {};
  const pitch = PILE_PITCH * Math.max(1, Math.ceil((4 * width) / height / 3));
  const objects = piles.map((sheets, index) =>
    pileObject(sheets, cards, (index - (piles.length - 1) / 2) * pitch, options),
  );
  const saved = { SaveName: options.title, ObjectStates: objects };
  yield { path: 'deck.json', data: `${JSON.stringify(saved, null, 2)}\n`, total };
}

/** The sheets of each pile. */
function toPiles(all: Iterable<Card>, { pileOf = () => '' }: TableOptions): Sheet[][] {
  const byPile = new Map<string, Card[]>();
  for (const card of all) {
    const pile = byPile.get(pileOf(card)) ?? [];
    byPile.set(pileOf(card), pile);
    pile.push(card);
  }
  const piles = [...byPile.values()].map((cards) => inBatchesOf(LARGEST_GRID.width * LARGEST_GRID.height, cards));
  const digits = `${piles.flat().length}`.length;
  let number = 0;
  return piles.map((batches) => batches.map((cards) => sheetOf(cards, ++number, digits)));
}

function sheetOf(cards: readonly Card[], number: number, digits: number): Sheet {
  const height = Math.max(SMALLEST_SIDE, Math.ceil(cards.length / LARGEST_GRID.width));
  const grid = { width: Math.max(SMALLEST_SIDE, Math.ceil(cards.length / height)), height };
  const name = `${number}`.padStart(digits, '0');
  const uniqueBacks = new Set(cards.map(({ backId }) => backId)).size > 1;
  return { number, cards, grid, facesPath: `fronts-${name}.png`, backsPath: `backs-${name}.png`, uniqueBacks };
}

/** Every cell is a whole number of pixels, as large as the grid allows, and no finer than print. */
function picture(faces: readonly Frame[], grid: Size): Promise<Buffer> {
  const { width, height } = faces[0] as Frame;
  const scale = Math.min(MAX_PIXELS / (grid.width * width), MAX_PIXELS / (grid.height * height), 300 / INCH);
  return toPngGrid(faces, grid, { width: Math.floor(width * scale), height: Math.floor(height * scale) });
}

/** The pile has those of the cards that are on its sheets, in their order. */
function pileObject(sheets: readonly Sheet[], all: readonly Card[], posX: number, options: TableOptions): unknown {
  const { title, addressOf = (path) => path } = options;
  const definitionOf = ({ grid, facesPath, backsPath, uniqueBacks }: Sheet): unknown => ({
    FaceURL: addressOf(facesPath),
    BackURL: addressOf(backsPath),
    NumWidth: grid.width,
    NumHeight: grid.height,
    // Otherwise the last cell would be shown for every card in another player's hand.
    BackIsHidden: true,
    UniqueBack: uniqueBacks,
  });
  const place = { ...FACE_DOWN, posX };
  const cells = new Map(sheets.flatMap((sheet) => sheet.cards.map((card, slot) => [card, { sheet, slot }] as const)));
  const cards = copiesOf(all).flatMap((card) => {
    const cell = cells.get(card);
    if (!cell) return [];
    const { sheet, slot } = cell;
    return {
      Name: 'Card',
      // The game shows it beside a card that lies face up.
      Nickname: card.labelIsAnswer ? '' : card.label,
      CardID: 100 * sheet.number + slot,
      Transform: place,
      Hands: true,
      HideWhenFaceDown: true,
      CustomDeck: { [sheet.number]: definitionOf(sheet) },
    };
  });
  // The game has no deck of one card.
  if (cards.length === 1) return cards[0];
  return {
    Name: 'DeckCustom',
    Nickname: title,
    Transform: place,
    DeckIDs: cards.map(({ CardID }) => CardID),
    CustomDeck: Object.fromEntries(sheets.map((sheet) => [sheet.number, definitionOf(sheet)])),
    ContainedObjects: cards,
  };
}
