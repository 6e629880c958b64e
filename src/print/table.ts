// Deck sheets for Tabletop Simulator, and the saved object that loads them.
import type { Card } from '../layout/faces.js';
import type { Frame } from '../layout/frame.js';
import { place, translation } from '../layout/shapes.js';
import { INCH, type Size } from '../layout/sizes.js';
import { toPng } from './png.js';
import type { VendorFile } from './vendor-files.js';

export interface TableOptions {
  readonly title: string;
  /** Where the game will find a picture, given its path among these files. By default, that path. */
  readonly addressOf?: (path: string) => string;
}

interface Sheet {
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

export async function* tableFiles(cards: readonly Card[], options: TableOptions): AsyncGenerator<VendorFile> {
  const sheets = toSheets(cards);
  const total = 2 * sheets.length + 1;
  for (const { cards, grid, facesPath, backsPath, uniqueBacks } of sheets) {
    const [fronts, backs] = [cards.map(({ front }) => front), cards.map(({ back }) => back)];
    const backSheet = uniqueBacks ? picture(backs, grid) : picture(backs.slice(0, 1), { width: 1, height: 1 });
    const [facesData, backsData] = await Promise.all([picture(fronts, grid), backSheet]);
    yield { path: facesPath, data: facesData, total };
    yield { path: backsPath, data: backsData, total };
  }
  yield { path: 'deck.json', data: `${JSON.stringify(savedObject(sheets, options), null, 2)}\n`, total };
}

function toSheets(all: readonly Card[]): Sheet[] {
  const perSheet = LARGEST_GRID.width * LARGEST_GRID.height;
  const count = Math.ceil(all.length / perSheet);
  return Array.from({ length: count }, (_, index) => {
    const cards = all.slice(index * perSheet, (index + 1) * perSheet);
    const height = Math.max(SMALLEST_SIDE, Math.ceil(cards.length / LARGEST_GRID.width));
    const grid = { width: Math.max(SMALLEST_SIDE, Math.ceil(cards.length / height)), height };
    const number = `${index + 1}`.padStart(`${count}`.length, '0');
    const uniqueBacks = new Set(cards.map(({ backId }) => backId)).size > 1;
    return { cards, grid, facesPath: `fronts-${number}.png`, backsPath: `backs-${number}.png`, uniqueBacks };
  });
}

/** Every cell is a whole number of pixels, as large as the grid allows, and no finer than print. */
function picture(faces: readonly Frame[], grid: Size): Promise<Buffer> {
  const { width, height } = faces[0] as Frame;
  const scale = Math.min(MAX_PIXELS / (grid.width * width), MAX_PIXELS / (grid.height * height), 300 / INCH);
  const pixels = { width: Math.floor(width * scale) * grid.width, height: Math.floor(height * scale) * grid.height };
  const items = faces.map((face, slot) =>
    place(face, translation((slot % grid.width) * width, Math.floor(slot / grid.width) * height)),
  );
  const sheet = { width: grid.width * width, height: grid.height * height, items };
  return toPng(sheet, { pixels, dpi: Math.round(scale * INCH) });
}

function savedObject(sheets: readonly Sheet[], { title, addressOf = (path) => path }: TableOptions): unknown {
  const definitions = sheets.map(({ grid, facesPath, backsPath, uniqueBacks }) => ({
    FaceURL: addressOf(facesPath),
    BackURL: addressOf(backsPath),
    NumWidth: grid.width,
    NumHeight: grid.height,
    // Otherwise the last cell would be shown for every card in another player's hand.
    BackIsHidden: true,
    UniqueBack: uniqueBacks,
  }));
  const cards = sheets.flatMap((sheet, index) =>
    sheet.cards.flatMap(({ label, copies }, slot) =>
      Array.from({ length: copies }, () => ({
        Name: 'Card',
        Nickname: label,
        CardID: 100 * (index + 1) + slot,
        Transform: FACE_DOWN,
        Hands: true,
        HideWhenFaceDown: true,
        CustomDeck: { [index + 1]: definitions[index] },
      })),
    ),
  );
  const deck = {
    Name: 'DeckCustom',
    Nickname: title,
    Transform: FACE_DOWN,
    DeckIDs: cards.map(({ CardID }) => CardID),
    CustomDeck: Object.fromEntries(definitions.map((definition, index) => [index + 1, definition])),
    ContainedObjects: cards,
  };
  // The game has no deck of one card.
  return { SaveName: title, ObjectStates: cards.length === 1 ? cards : [deck] };
}
