// What the server and the page say to each other. It is private to the studio.
import type { Diagnostic, Problem } from '../core/problem.js';
import type { Edit } from '../deck/edit/types.js';
import type { Deck, DeckKind, Verse } from '../rules/decks.js';
import type { Sketchbook } from './sketch.js';

/** A problem as the page shows it. It is an error unless it says otherwise. */
export interface ProblemView extends Problem, Partial<Pick<Diagnostic, 'severity' | 'source'>> {
  /** The file and line, from the deck's folder: `cards.yaml, line 12`. */
  readonly place?: string;
  /** The id of the card concerned. */
  readonly card?: string;
}

export type Side = 'front' | 'back';
export type CardSort =
  'verse' | 'sword' | 'gold' | 'heart' | 'book' | 'special' | 'tie-breaker' | 'guide' | 'reference';

export interface CardView {
  readonly id: string;
  readonly label: string;
  readonly sort: CardSort;
  readonly copies: number;
  /** With a style, it names the drawing. A card that has never been drawn has none. */
  readonly look?: string;
  /** Only where the drawing is the last good one, and not what the file now says: the style that it was drawn in. */
  readonly staleStyle?: string;
  /** What an edit calls it. */
  readonly handle?: string;
  readonly reference?: string;
  readonly text?: string;
  readonly category?: string;
  readonly number?: number;
}

export interface DeckView {
  /** Rises with each change. */
  readonly serial: number;
  /** Of the files that are shown. */
  readonly version: string;
  /** Changes with what all of the cards share, such as the template. */
  readonly style?: string;
  /** Its list of verse cards is left empty, since `cards` has them. */
  readonly deck?: Deck;
  readonly cards: readonly CardView[];
  readonly problems: readonly ProblemView[];
  /** A file has an error that is no one card's, so all of this but the problems is the last good deck. */
  readonly held: boolean;
  /** Some cards have yet to be laid out, so more problems may follow. */
  readonly checking: boolean;
  /** The words are typed on each card, since the translation is not at hand. */
  readonly typedWords?: boolean;
  readonly theme?: { readonly dark: string; readonly accent: string; readonly emblem: string };
  readonly symbols: readonly string[];
  /** What would be undone or redone. */
  readonly undo?: string;
  readonly redo?: string;
}

export interface Shelf {
  readonly decks: readonly { readonly id: string; readonly title: string; readonly kind?: DeckKind }[];
  readonly readOnly: boolean;
  readonly translations: readonly { readonly id: string; readonly name: string }[];
  /** In points. */
  readonly card: { readonly width: number; readonly height: number; readonly bleed: number; readonly safe: number };
  /** The layout of the user's own printer, if they have saved one. */
  readonly layout?: string;
}

export interface EditRequest {
  readonly edits: readonly Edit[];
  readonly version: string;
  /** For the undo button: `Add John 3:16`. */
  readonly label: string;
}

/** Every refusal has this shape too. */
export interface Reply {
  readonly ok: boolean;
  readonly problems: readonly ProblemView[];
}

export interface Saved extends Reply {
  /** The view that shows it. */
  readonly serial?: number;
}

/** Goes with a PDF, and holds any warning for the person who prints, encoded as for an address. */
export const WARNING_HEADER = 'Versedeck-Warning';

export const MOST_FACES = 100;

export function faceName(style: string | undefined, { look, staleStyle }: CardView, side: Side): string {
  return `${staleStyle ?? style}-${look}-${side}`;
}

export interface Faces extends Reply {
  /** In a preview, its faces are called `front` and `back`. */
  readonly book?: Sketchbook;
}

export interface Hit extends Verse {
  readonly matches?: readonly { readonly start: number; readonly end: number }[];
  readonly fits: boolean;
}

export interface Found extends Reply {
  readonly hits?: readonly Hit[];
  readonly total?: number;
}

export interface Passage extends Reply {
  readonly verse?: Verse;
}
