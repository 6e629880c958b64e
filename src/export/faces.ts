// The `faces` folder of a package. Each deck, and each bundle of its drawings, is a module that is imported on demand.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { bundledPath } from '../core/paths.js';
import type { Card } from '../layout/faces.js';
import { type Font, fontOf } from '../layout/fonts.js';
import type { Frame, FrameItem, GlyphRun } from '../layout/frame.js';
import { short } from '../print/numbers.js';
import type { PackedDeck } from '../print/packed-svg/deck-faces.js';
import { packFaces } from '../print/packed-svg/pack.js';
import { PictureAddresses } from '../print/pictures.js';
import type { Deck } from '../rules/decks.js';
import { unique } from '../rules/lists.js';
import { HEADER, literal, type TextFile, unionOf } from './data-module.js';

/** A deck's cards, or else a sentence that says why the package lacks them. */
export type DrawnDeck = { readonly deck: Deck } & (
  | { readonly cards: readonly Card[]; readonly fault?: undefined }
  | { readonly cards?: undefined; readonly fault: string }
);

/** Large enough that a whole deck takes few requests, and small enough that one card of thousands is quick. */
const BUNDLE_SIZE = 150_000;

/** In points. Runs that stand closer than this are parts of one word. */
const TOUCHING = 0.01;

/** All but the drawings. */
export function faceModules(decks: readonly DrawnDeck[]): TextFile[] {
  const sources = decks.map(({ deck, fault }, number) => {
    return `\n  [${literal(deck.id)}, ${fault ? literal(fault) : importer(`decks/${number}`)}],`;
  });
  const code = [
    HEADER,
    "import { facesLoader } from './deck-faces.js';",
    "export { svgUrl } from './unpack.js';",
    `export const loadFaces = /* @__PURE__ */ facesLoader(new Map([${sources.join('')}\n]));`,
  ];
  const types = [
    HEADER,
    "import type { CheckedId, DeckFaces } from './deck-faces.js';",
    "export type { DeckFaces, FaceCard, FaceOptions } from './deck-faces.js';",
    "export { svgUrl } from './unpack.js';",
    "/** By a deck's id, the ids of its cards. */",
    'export interface FaceIds {',
    ...decks.flatMap(({ deck, cards }) =>
      cards ? `  ${literal(deck.id)}: ${unionOf(cards.map(({ id }) => id))};` : [],
    ),
    '}',
    "/** Loads the faces of a deck's cards: all of them, or those in `ids`. */",
    'export declare function loadFaces<DeckId extends keyof FaceIds, Given extends string>(',
    '  deckId: DeckId,',
    '  ids?: readonly CheckedId<Given, FaceIds[DeckId]>[],',
    '): Promise<DeckFaces<FaceIds[DeckId]>>;',
  ];
  const copied = ['deck-faces.js', 'deck-faces.d.ts', 'unpack.js', 'unpack.d.ts'].map(
    (name): TextFile => [`faces/${name}`, readFileSync(bundledPath('dist/lib/print/packed-svg', name), 'utf8')],
  );
  return [['faces/index.js', `${code.join('\n')}\n`], ['faces/index.d.ts', `${types.join('\n')}\n`], ...copied];
}

export async function* drawingModules(decks: readonly DrawnDeck[]): AsyncIterable<TextFile> {
  for (const [number, { deck, cards }] of decks.entries()) if (cards) yield* modulesOf(String(number), deck, cards);
}

async function* modulesOf(name: string, deck: Deck, cards: readonly Card[]): AsyncIterable<TextFile> {
  const [frames, addresses, hash] = [framesOf(cards), new PictureAddresses(), createHash('sha1').update(deck.id)];
  const { faceOf, bundles } = packFaces(frames, {
    bundleSize: BUNDLE_SIZE,
    addressOf: (use) => addresses.printed(use),
    labelOf: (frame) => wordsOn(frame) || deck.title,
  });
  const importers: string[] = [];
  for await (const bundle of bundles) {
    // A bundle holds no words of the deck's but in labels, where `<` is escaped.
    const [stem, json] = [`${name}-${importers.length}`, JSON.stringify(bundle)];
    hash.update(json);
    importers.push(importer(stem));
    yield [`faces/decks/${stem}.js`, `export default ${json};\n`];
  }
  const { width = 0, height = 0 } = frames[0] ?? {};
  const packed: Omit<PackedDeck, 'bundles'> = {
    key: `v${hash.digest('hex').slice(0, 8)}`,
    width: short(width),
    height: short(height),
    cards: cards.map(({ id, label, copies, partOf, front, back }) => {
      return [{ id, label, copies, ...partOf }, faceOf(front), faceOf(back)];
    }),
  };
  const code = `export default { ...${literal(packed)}, bundles: [${importers.join(', ')}] };`;
  yield [`faces/decks/${name}.js`, `${HEADER}\n${code}\n`];
}

/** Written out for each module, since a bundler cannot follow a path that is worked out. */
function importer(stem: string): string {
  return `() => import('./${stem}.js')`;
}

/** Those whose outlines the faces hold. */
export function fontsOn(cards: readonly Card[]): Font[] {
  const runs = framesOf(cards).flatMap(({ items }) => runsIn(items));
  return unique(runs.map(({ font }) => fontOf(font)));
}

function framesOf(cards: readonly Card[]): Frame[] {
  return unique(cards.flatMap(({ front, back }) => [front, back]));
}

function runsIn(items: readonly FrameItem[]): GlyphRun[] {
  return items.flatMap((item) => (item.kind === 'group' ? runsIn(item.items) : item.kind === 'text' ? item : []));
}

/** Only what the face shows, so that a back gives nothing away. */
function wordsOn({ items }: Frame): string {
  const runs = runsIn(items);
  const goesOn = (run: GlyphRun, last?: GlyphRun): boolean =>
    last?.y === run.y && Math.abs(last.x + last.width - run.x) < TOUCHING;
  return runs.map((run, index) => (goesOn(run, runs[index - 1]) ? run.text : ` ${run.text}`)).join('');
}
