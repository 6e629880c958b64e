import type { KindEdit } from '../../kinds/index.js';
import type { FieldDeclaration } from '../../rules/decks.js';

/** A heart, by its id or its name, and why a sword answers it. */
export interface Answer {
  readonly heart: string;
  readonly reason: string;
}

/** A verse in a field. What is left out stays, unless the passage is another. */
export interface VerseChange {
  readonly ref?: string;
  readonly text?: string | null;
  readonly redLetter?: boolean | null;
  readonly label?: string | null;
}

/** By the names that deck.yaml declares. A verse may be its reference alone. */
export type FieldChanges = Readonly<Record<string, string | number | boolean | VerseChange | null | undefined>>;

/** What a card may have in a deck of your own design or, but for `id`, `front` and `back`, of verse cards. */
interface OwnFields {
  /** A new card's is made from its first text by default. */
  readonly id?: string;
  readonly copies?: number | null;
  readonly front?: string | null;
  readonly back?: string | null;
  /** Of a verse card. */
  readonly picture?: string | null;
  readonly fields?: FieldChanges;
}

type Choice = string | number;

/** What a declared field holds: a type or, in its place, one of some choices. */
interface Holding {
  readonly holds?: Extract<FieldDeclaration, string>;
  readonly choices?: readonly Choice[];
}

/**
 * One change to a deck, as plain JSON. A field that is left out stays as it is, and `null` takes it away.
 *
 * A `card` or a `sword` is named by its id, its reference or its label; in Bible Cards also by its book or its place
 * ("Love 3"); in a deck of your own design by its id or its first text. A name that fits several cards is refused.
 * A `category` or a `heart` is named by its id or its name.
 */
export type Edit =
  | KindEdit
  | (OwnFields & {
      /** In Cut Your Heart, a sword, or with `gold` a Gold Card. */
      readonly type: 'add-card';
      /** Every card needs one, but in a deck of your own design. */
      readonly ref?: string;
      readonly category?: string;
      readonly number?: number;
      /** An excerpt, or the words of a translation that is not bundled. */
      readonly text?: string;
      readonly redLetter?: boolean;
      /** Printed in place of the reference. */
      readonly label?: string;
      readonly answers?: readonly Answer[];
      readonly gold?: boolean;
      /** Its index in the file. By default the end, or its place among swords or Bible Cards that are in order. */
      readonly at?: number;
    })
  | (OwnFields & {
      /** Another passage drops the old `text`, `redLetter` and `label`. */
      readonly type: 'change-card';
      readonly card: string;
      readonly ref?: string;
      readonly category?: string;
      readonly number?: number | null;
      /** In the deck's translation, and null for the whole verse. The excerpts for other translations stay. */
      readonly text?: string | null;
      readonly redLetter?: boolean | null;
      readonly label?: string | null;
      readonly answers?: readonly Answer[];
    })
  | { readonly type: 'remove-card'; readonly card: string }
  /** Two cards change places in the file, and numbers. In Bible Cards they change categories too. */
  | { readonly type: 'swap-cards'; readonly card: string; readonly with: string }
  /** They go in front of `before`, or last. Numbers that rise through the list or a category stay with the places. */
  | { readonly type: 'move-cards'; readonly cards: readonly string[]; readonly before?: string }
  | { readonly type: 'move-categories'; readonly categories: readonly string[]; readonly before?: string }
  /** It holds text by default. */
  | (Holding & { readonly type: 'add-field'; readonly name: string })
  | (Holding & {
      /** The cards follow. It is refused if one has a value that the field could no longer hold. */
      readonly type: 'change-field';
      readonly field: string;
      readonly name?: string;
      readonly renamed?: readonly { readonly from: Choice; readonly to: Choice }[];
    })
  /** What the cards have in it goes too. */
  | { readonly type: 'remove-field'; readonly field: string }
  | { readonly type: 'move-fields'; readonly fields: readonly string[]; readonly before?: string }
  | {
      /** A deck's first category takes in the cards that it has so far. */
      readonly type: 'add-category';
      readonly name: string;
      /** Made from the name by default. */
      readonly id?: string;
      /** One that is not yet used, by default. */
      readonly colour?: string;
      readonly symbol?: string;
    }
  | {
      /** Serves the named groups of Logos 66 too. A new id is carried to all that use the old. */
      readonly type: 'change-category';
      readonly category: string;
      readonly id?: string;
      readonly name?: string;
      readonly colour?: string;
      readonly symbol?: string | null;
    }
  /** One that has cards needs `moveTo`, unless it is the last. */
  | { readonly type: 'remove-category'; readonly category: string; readonly moveTo?: string }
  | {
      readonly type: 'change-deck';
      readonly title?: string;
      readonly subtitle?: string | null;
      readonly blurb?: string | null;
      /** A name, or measures such as `70x120mm`. */
      readonly size?: string | null;
      readonly back?: 'plain' | 'category' | 'reference' | null;
      /** Each card keeps its verse. One that the new translation cannot print yet is left unfinished, with a warning. */
      readonly translation?: string | null;
      readonly numbering?: string | null;
      readonly language?: string | null;
      readonly notice?: string | null;
      readonly site?: string | null;
      /** Of Cut Your Heart. Without `text` it is the whole verse. */
      readonly motto?: { readonly ref: string; readonly text?: string; readonly label?: string } | null;
      readonly tieBreakers?: { readonly [Card in 'sun' | 'moon']?: { readonly name?: string; readonly text?: string } };
    };

export type EditOf<Type extends Edit['type']> = Extract<Edit, { readonly type: Type }>;
