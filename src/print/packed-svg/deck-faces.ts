// What `versedeck-decks/faces` runs. An exported package holds a copy of this file, beside unpack.ts.
import { type Bundle, type PackedFace, Snippets } from './unpack.js';

/** A card as it is printed. */
export interface FaceCard<Id extends string = string> {
  readonly id: Id;
  /** What a person calls it: `Promise 12`, `Romans 15:13`. */
  readonly label: string;
  readonly copies: number;
  /** Of a card that holds a part of a long passage: the passage's id in the data, and which part this is, from 1. */
  readonly card?: Id;
  readonly part?: number;
  readonly parts?: number;
}

export interface FaceOptions {
  /** Goes into the SVG's ids, to tell copies of one face apart when they are inlined in one page. */
  readonly instance?: string | number;
}

/** An id that is written out must be one of the deck's. A plain `string` is checked when the program runs. */
export type CheckedId<Given extends string, Id extends string> = string extends Given ? Given : Id;

/** Gives a whole SVG, which needs no font or other file. It is declared without options too, for `hand.map(front)`. */
interface DrawFace<Id extends string> {
  (id: Id): string;
  <Given extends string>(id: CheckedId<Given, Id>, options?: FaceOptions): string;
}

export interface DeckFaces<Id extends string = string> {
  /** Of every face, in points. */
  readonly width: number;
  readonly height: number;
  /** Those that were asked for, in the order of printing. */
  readonly cards: readonly FaceCard<Id>[];
  readonly front: DrawFace<Id>;
  readonly back: DrawFace<Id>;
  /** The ids of all the cards that a passage takes, in order. Most take one. */
  partsOf<Given extends string>(id: CheckedId<Given, Id>): Id[];
}

/** The module that is written for each deck. */
export interface PackedDeck {
  /** Differs from that of any other drawings, and so starts the ids. */
  readonly key: string;
  readonly width: number;
  readonly height: number;
  readonly cards: readonly (readonly [card: FaceCard, front: PackedFace, back: PackedFace])[];
  readonly bundles: readonly Importer<Bundle>[];
}

type Importer<Value> = () => Promise<{ readonly default: Value }>;
type FaceLoader = (ids?: readonly string[]) => Promise<DeckFaces>;

/** Makes `loadFaces`. A deck that has no faces has the reason in place of its importer. */
export function facesLoader(
  decks: ReadonlyMap<string, Importer<PackedDeck> | string>,
): (deckId: string, ids?: readonly string[]) => Promise<DeckFaces> {
  const opened = new Map<string, FaceLoader>();
  return async (deckId, ids) => {
    const source = decks.get(deckId);
    if (typeof source === 'string') throw new RangeError(source);
    if (!source) {
      const known = [...decks.keys()].map((id) => `"${id}"`).join(', ');
      throw new RangeError(`There is no deck ${JSON.stringify(deckId)?.slice(0, 80)}. The ids are ${known}.`);
    }
    if (ids !== undefined && !Array.isArray(ids)) throw new TypeError('The cards to load must be an array of ids.');
    const { default: deck } = await source();
    const load = opened.get(deckId) ?? open(deckId, deck);
    opened.set(deckId, load);
    return load(ids);
  };
}

function open(deckId: string, { key, width, height, cards, bundles }: PackedDeck): FaceLoader {
  const snippets = new Snippets(async (number) => (await (bundles[number] as Importer<Bundle>)()).default);
  const byId = new Map(cards.map(([card, front, back], place) => [card.id, { card, front, back, place }]));
  const find = (id: string): { card: FaceCard; front: PackedFace; back: PackedFace; place: number } => {
    const found = byId.get(id);
    if (!found) throw new RangeError(`The deck "${deckId}" has no card ${JSON.stringify(id)}.`);
    return found;
  };
  const partsOf = (id: string): string[] => {
    const { card, place } = find(id);
    const first = place - (card.part ?? 1) + 1;
    return cards.slice(first, first + (card.parts ?? 1)).map(([part]) => part.id);
  };

  return async (ids) => {
    const wanted = new Set(ids?.flatMap(partsOf) ?? byId.keys());
    const chosen = [...wanted].map(find).sort((a, b) => a.place - b.place);
    await Promise.all(chosen.flatMap(({ front, back }) => [snippets.load(front), snippets.load(back)]));
    const draw = (side: 'front' | 'back', id: string, { instance = '' }: FaceOptions = {}): string => {
      const face = find(id)[side];
      // It may have come with its neighbours, but a program must not work by that luck.
      if (!wanted.has(id)) throw new RangeError(`The card "${id}" was not among those given to loadFaces.`);
      const copy = String(instance).replace(/[^a-z\d]/gi, (sign) => `_${sign.charCodeAt(0)}_`);
      return snippets.svg(face, [key, face[0], copy].filter(Boolean).join('-'));
    };
    return {
      width,
      height,
      cards: chosen.map(({ card }) => card),
      front: (id: string, options?: FaceOptions) => draw('front', id, options),
      back: (id: string, options?: FaceOptions) => draw('back', id, options),
      partsOf,
    };
  };
}
