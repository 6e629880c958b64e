import type { BookId, BookNames, NewTestamentBookId } from './books.js';
import type { RulesLanguage } from './phrases.js';

export type DeckKind = 'bible-cards' | 'logos-66' | 'cut-your-heart' | 'verse-cards' | 'custom';

/** A stretch of a verse in one style. A verse's spans, joined, are its text. */
export interface VerseSpan {
  readonly text: string;
  /** Words of Christ. */
  readonly red: boolean;
  /** Words that the translators supplied, italic by tradition. */
  readonly supplied: boolean;
}

/** The Scripture on a card. */
export interface Verse {
  readonly book: BookId;
  /** `John.3.16`, `John.3.16-John.3.17`, or for separate verses `Ps.119.9,Ps.119.11`. */
  readonly osis: string;
  /** As printed: `Psalm 119:1`, `Psalm 23`, `John 3:16a`, or the card's `label`. */
  readonly reference: string;
  readonly text: string;
  readonly redLetter: boolean;
  readonly spans: readonly VerseSpan[];
  /** Where an excerpt cuts a sentence. The card shows an ellipsis there; `text` leaves it out. */
  readonly cut: { readonly start: boolean; readonly end: boolean };
}

export interface Category<Id extends string = string> {
  readonly id: Id;
  readonly name: string;
  /** `#rrggbb`. */
  readonly colour: string;
  /** The name of the emblem that stands beside the colour, so that no meaning rests on colour alone. */
  readonly symbol: string;
}

interface DeckOf<Kind extends DeckKind> {
  readonly id: string;
  readonly kind: Kind;
  readonly title: string;
  readonly subtitle?: string;
  /** What the games say. Only in an exported package, for a deck that is not in English or that rewords them. */
  readonly rulesLanguage?: RulesLanguage;
}

interface ScriptureDeckOf<Kind extends DeckKind> extends DeckOf<Kind> {
  /** Such as `kjv`. */
  readonly translation: string;
  /** A BCP 47 tag, such as `en`. */
  readonly language: string;
  /** The credit to show wherever the verses are shown. */
  readonly notice: string;
  /** By which Spoken Word judges answers. Absent in an English deck. */
  readonly bookNames?: BookNames;
}

/** What a field that deck.yaml declares may hold: a sort of value, or one of a list of choices. */
export type FieldDeclaration =
  'text' | 'number' | 'verse' | 'picture' | 'colour' | 'symbol' | 'flag' | readonly (string | number)[];

/** By the fields' names, in the order of deck.yaml. */
export type FieldDeclarations = Readonly<Record<string, FieldDeclaration>>;

/** The declared fields of a card, where their names are not known. A picture is its path in the deck's folder. */
export type FieldValues = { readonly [name: string]: string | number | boolean | Verse | undefined };

export type CustomCard<Id extends string = string, Fields = FieldValues> = Fields & {
  readonly id: Id;
  readonly copies: number;
  /** The names of its faces in the template. */
  readonly front: string;
  readonly back: string;
};

export interface CustomDeck<CardId extends string = string, Fields = FieldValues> extends DeckOf<'custom'> {
  /** A BCP 47 tag, such as `en`. */
  readonly language: string;
  /** Such as `kjv`. Absent if no card has a verse. */
  readonly translation?: string;
  /** The credit to show wherever the verses are shown. Absent if no card has one. */
  readonly notice?: string;
  readonly fields: FieldDeclarations;
  readonly cards: readonly CustomCard<CardId, Fields>[];
}

export interface VerseCard<Id extends string = string, CategoryId extends string = string> extends Verse {
  /** The OSIS reference, with any letter. A second card of the same verses has `_2` after it. */
  readonly id: Id;
  /** Absent in a deck without categories. */
  readonly category?: CategoryId;
  readonly number?: number;
  /** Its path in the deck's folder. */
  readonly picture?: string;
  /** Absent for one. */
  readonly copies?: number;
}

export interface VerseCardsDeck<CardId extends string = string, CategoryId extends string = string, Fields = unknown>
  extends ScriptureDeckOf<'verse-cards'> {
  readonly back: 'plain' | 'category' | 'reference';
  readonly categories: readonly Category<CategoryId>[];
  /** Absent in a deck that declares none. */
  readonly fields?: FieldDeclarations;
  readonly cards: readonly (VerseCard<CardId, CategoryId> & Fields)[];
}

export interface BibleCard<Id extends string = string, CategoryId extends string = string> extends Verse {
  /** The category and the number: `promise-12`. */
  readonly id: Id;
  readonly category: CategoryId;
  readonly number: number;
}

export interface BibleCardsDeck<CardId extends string = string, CategoryId extends string = string>
  extends ScriptureDeckOf<'bible-cards'> {
  /** Four, highest first. The first is the one that the rules call Promise. */
  readonly categories: readonly Category<CategoryId>[];
  readonly cards: readonly BibleCard<CardId, CategoryId>[];
}

export interface Logos66Book<CategoryId extends string = string> {
  readonly id: NewTestamentBookId;
  readonly name: string;
  readonly abbreviation: string;
  readonly category: CategoryId;
  readonly chapters: number;
  /** The name of the book's own symbol. Without one, its card shows its category's. */
  readonly emblem?: string;
  /** A line that says what the book is about. */
  readonly description?: string;
}

/** Books that belong together across or within categories, such as the Prison Epistles. */
export interface NamedGroup<Id extends string = string> extends Category<Id> {
  readonly books: readonly NewTestamentBookId[];
}

export const SPECIAL_CARDS = ['wild', 'sola-scriptura', 'persecution'] as const;
export type SpecialCardId = (typeof SPECIAL_CARDS)[number];
export type Logos66Card = NewTestamentBookId | SpecialCardId;

export interface SpecialCard {
  readonly id: SpecialCardId;
  readonly name: string;
  /** What the card does, as printed on it. */
  readonly text: string;
  readonly colour: string;
}

/** One combination that an objective asks for. `of` is the id of a category or a named group. */
export type Need =
  | { readonly kind: 'run'; readonly size: number }
  | { readonly kind: 'group'; readonly size: number; readonly of?: string }
  | { readonly kind: 'set'; readonly size: number }
  | { readonly kind: 'chapters'; readonly size: number; readonly min?: number; readonly max?: number };

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface Objective<Id extends string = string> {
  /** The group and the place in it: `A1`. */
  readonly id: Id;
  readonly title: string;
  readonly difficulty: Difficulty;
  readonly needs: readonly Need[];
}

export interface Logos66Deck<
  CategoryId extends string = string,
  GroupId extends string = string,
  ObjectiveId extends string = string,
> extends DeckOf<'logos-66'> {
  readonly categories: readonly Category<CategoryId>[];
  readonly groups: readonly NamedGroup<GroupId>[];
  /** All 27, in order. */
  readonly books: readonly Logos66Book<CategoryId>[];
  readonly specials: readonly SpecialCard[];
  /** One entry for each physical card. */
  readonly cards: readonly Logos66Card[];
  /** The colour, as `#rrggbb`, that marks each difficulty. */
  readonly difficulties: Readonly<Record<Difficulty, string>>;
  readonly objectives: {
    readonly A: readonly Objective<ObjectiveId>[];
    readonly B: readonly Objective<ObjectiveId>[];
  };
}

export interface Heart<Id extends string = string> {
  readonly id: Id;
  readonly name: string;
  /** The name of the picture on its card. */
  readonly symbol?: string;
  readonly description: string;
}

export interface Sword<Id extends string = string, HeartId extends string = string> extends Verse {
  /** The OSIS reference. */
  readonly id: Id;
  readonly answers: readonly { readonly heart: HeartId; readonly reason: string }[];
}

export interface GoldCard extends Verse {
  /** `gold-` and the OSIS reference. */
  readonly id: string;
}

export interface TieBreakerCard {
  readonly id: 'sun' | 'moon';
  readonly name: string;
  readonly text: string;
  readonly copies: number;
}

export interface CutYourHeartDeck<HeartId extends string = string, SwordId extends string = string>
  extends ScriptureDeckOf<'cut-your-heart'> {
  /** The verse that gives the game its name. */
  readonly motto?: Verse;
  /** How the Counsel Guide is printed. Left out, it is `one-sided`. */
  readonly guide?: 'one-sided' | 'two-sided';
  readonly hearts: readonly Heart<HeartId>[];
  readonly swords: readonly Sword<SwordId, HeartId>[];
  readonly gold: readonly GoldCard[];
  readonly tieBreakers: readonly TieBreakerCard[];
}

export type Deck = BibleCardsDeck | Logos66Deck | CutYourHeartDeck | VerseCardsDeck | CustomDeck;
