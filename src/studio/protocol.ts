// What the server and the page say to each other. It is private to the studio.
import { memoizeWeakly } from '../core/memoize.js';
import type { Diagnostic, Problem } from '../core/problem.js';
import type { FieldTable, List } from '../deck/fields.js';
import type { FigureTable } from '../kinds/simulation.js';
import type { Matrix, Rect, Side, Stroke } from '../layout/frame.js';
import type { Deck, Verse } from '../rules/decks.js';
import type { ShelfDeck, Starter } from './shelf.js';

/** A problem as the page shows it. It is an error unless it says otherwise. */
export interface ProblemView extends Problem, Partial<Pick<Diagnostic, 'severity' | 'source' | 'entry' | 'field'>> {
  /** The file and line, from the deck's folder: `cards.yaml, line 12`. */
  readonly place?: string;
  /** The id of the card concerned. */
  readonly card?: string;
}

const WORDLESS = ['misquotation', 'missing-excerpt', 'joined-verses', 'missing-part', 'wrong-part', 'missing-text'];

/** Whether a problem is mended by picking or typing a verse's words. */
export function lacksWords({ code }: Problem): boolean {
  return WORDLESS.includes(code);
}

/** By the name of a field. */
export type FormValues = Readonly<Record<string, unknown>>;

/** Those that a form has a control for. An id is made from the name, and then left alone. */
export const formFields: (fields: FieldTable) => FieldTable = memoizeWeakly((fields: FieldTable) =>
  Object.fromEntries(
    Object.entries(fields).filter(([, { type, fixed, noForm }]) => type !== 'id' && !fixed && !noForm),
  ),
);

export function formValues(fields: FieldTable, part: object): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  for (const name in formFields(fields)) values[name] = (part as FormValues)[name];
  return values;
}

export interface EntryView {
  /** What an edit calls it. */
  readonly handle: string;
  readonly values: FormValues;
}

/** The group of the quick-reference cards, which are no part of the deck. */
export const QUICK_REFERENCE = 'quick-reference';

export interface CardView {
  readonly id: string;
  readonly label: string;
  /** The list or the setting that it comes from. Any further card of one entry goes by the name of its front. */
  readonly group: string;
  readonly copies: number;
  /** How many cards its passage takes, if it runs on. */
  readonly parts?: number;
  /** With the deck's hash, it names the drawing. A card that has never been drawn has none. */
  readonly hash?: string;
  /** Only where the drawing is the last good one, and not what the file now says: the deck's hash at that time. */
  readonly staleDeckHash?: string;
  /** Of an entry's own card, and of one that is a part of a setting. */
  readonly entry?: EntryView;
  /** Of a card with a verse, even one that cannot be found. */
  readonly reference?: string;
  /** Of one that has been. */
  readonly osis?: string;
  readonly cut?: Verse['cut'];
}

/** In points. */
export interface CardMeasures {
  readonly width: number;
  readonly height: number;
  readonly bleed: number;
  readonly safe: number;
}

export interface DeckView {
  /** Rises with each change. */
  readonly serial: number;
  /** Of the files that are shown. */
  readonly version: string;
  /** Changes with what all of the cards share, such as the template. */
  readonly deckHash?: string;
  /** Its lists of verses are left empty, since `cards` has them. */
  readonly deck?: Deck;
  readonly lists: readonly List[];
  readonly settings?: { readonly fields: FieldTable; readonly values: FormValues };
  readonly cards: readonly CardView[];
  readonly problems: readonly ProblemView[];
  /** A file has an error that is no one card's, so all of this but the problems is the last good deck. */
  readonly held: boolean;
  /** Some cards have yet to be laid out, so more problems may follow. */
  readonly checking: boolean;
  /** The words are typed on each card, since the translation is not at hand. */
  readonly typedWords?: boolean;
  readonly look?: { readonly dark: string; readonly accent: string };
  readonly card?: CardMeasures;
  readonly symbols: readonly string[];
  /** The names of the template's faces. */
  readonly faces?: readonly string[];
  /** The saves that can be undone or redone, the latest last. */
  readonly undo: readonly StepView[];
  readonly redo: readonly StepView[];
}

export type Direction = 'undo' | 'redo';

export interface StepView {
  readonly id: string;
  readonly label: string;
}

export interface Shelf {
  readonly decks: readonly ShelfDeck[];
  /** Those that come with versedeck. */
  readonly shipped: readonly ShelfDeck[];
  readonly starters: readonly Starter[];
  /** The folder that new decks are made in. */
  readonly home: string;
  /** Of the deck in view or, if there is none, of the folder. */
  readonly readOnly: boolean;
  readonly translations: readonly { readonly id: string; readonly name: string; readonly language: string }[];
}

/** An edit as a form makes it from declared fields. The edit layer checks its shape. */
export type FormEdit = FormValues & { readonly type: string };

/** One with `each: { card: [a, b] }` stands for the same edit of every one, so that thousands fit in a request. */
export function spread(edits: readonly FormEdit[]): FormEdit[] {
  return edits.flatMap((given) => {
    const { each, ...edit } = given ?? {};
    const [key, names] = Object.entries(each ?? {})[0] ?? [];
    return key && Array.isArray(names) ? names.map((name) => ({ ...edit, [key]: name })) : [given];
  });
}

/** Every refusal has this shape too. */
export interface Reply {
  readonly ok: boolean;
  /** More problems may be found. The same question, asked again, carries the check on. */
  readonly checking?: boolean;
  readonly problems: readonly ProblemView[];
}

export interface SaveReply extends Reply {
  /** The view that shows it. */
  readonly serial?: number;
  /** Of the files as it left them. */
  readonly version?: string;
  /** The id by which it is undone. A save that changed nothing has none. */
  readonly step?: string;
}

export interface FacesReply extends Reply {
  /** In a preview, its faces are called by their `sideName`. */
  readonly book?: Sketchbook;
  /** Of a previewed card that runs on. */
  readonly parts?: number;
  /** In a preview, the ids of the cards that the deck would no longer have. */
  readonly lost?: readonly string[];
}

export interface PassageReply extends Reply {
  readonly verse?: Verse;
}

export interface SearchReply extends Reply {
  readonly hits?: readonly Hit[];
  readonly total?: number;
}

export interface Hit extends Verse {
  readonly matches?: readonly { readonly start: number; readonly end: number }[];
  readonly fits: boolean;
  /** Of a passage that runs on. */
  readonly parts?: number;
}

/** What bots make of one entry. Its problems are their concerns. */
export interface PlayReply extends Reply {
  readonly tables?: readonly FigureTable[];
}

export const MOST_FACES = 100;

/** `front`, and `front2` for the second part of a passage. */
export function sideName(side: Side, part: number): string {
  return part > 1 ? side + part : side;
}

export function faceName(deckHash: string | undefined, { hash, staleDeckHash }: CardView, side: string): string {
  return `${staleDeckHash ?? deckHash}-${hash}-${side}`;
}

/**
 * Some faces in the form that a canvas draws, since a browser takes some 20 ms over one card as SVG. All that they
 * are made of comes once, and equal keys mean equal content in any sketchbook.
 */
export interface Sketchbook {
  /** From the name that a face was asked for by, to its drawing. */
  readonly faces: Readonly<Record<string, string>>;
  readonly drawings: Readonly<Record<string, readonly Mark[]>>;
  /** As SVG path data. */
  readonly outlines: Readonly<Record<string, string>>;
  readonly pictures: readonly string[];
  /** Of a preview's card, since the change may be to the deck's size. */
  readonly size?: Pick<CardMeasures, 'width' | 'height'>;
}

/** Outlines and drawings are named by their keys in the sketchbook, and a picture by its hash. */
export type Mark =
  | {
      readonly outline: string;
      readonly fill?: string;
      readonly evenOdd?: boolean;
      readonly stroke?: Omit<Stroke, 'colour'> & { readonly colour: string };
    }
  | {
      readonly glyphs: readonly (readonly [outline: string, x: number, y: number])[];
      readonly fill: string;
      readonly transform: Matrix;
    }
  | { readonly drawing: string; readonly transform?: Matrix; readonly clip?: string; readonly evenOdd?: boolean }
  | { readonly picture: string; readonly box: Rect };
