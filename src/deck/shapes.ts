// The files as people write them. schemas/ is the authority, and describes each key.
import type { DeckKind, Difficulty, Heart, Need, SpecialCard, VerseCardsDeck } from '../rules/decks.js';

/** The newest `format` that this release reads. */
export const FORMAT = 1;

export type Cmyk = readonly [number, number, number, number];

export interface CategoryEntry {
  id: string;
  name: string;
  colour: string;
  symbol?: string;
}

/** One wording, or one for each translation by its name. */
export type Excerpts = string | Readonly<Record<string, string | undefined>>;

export interface VerseEntry {
  ref: string;
  text?: Excerpts;
  redLetter?: boolean;
}

export interface DeckFile {
  format?: number;
  kind: DeckKind;
  title: string;
  subtitle?: string;
  blurb?: string;
  translation?: string;
  numbering?: string;
  usfm?: string;
  language?: string;
  notice?: string;
  site?: string;
  inks?: Record<string, Cmyk>;
  back?: VerseCardsDeck['back'];
  categories?: CategoryEntry[];
  groups?: (CategoryEntry & { books: string[] })[];
  specials?: SpecialCard[];
  difficulties?: Record<Difficulty, string>;
  motto?: VerseEntry;
  tieBreakers?: Record<'sun' | 'moon', { name: string; text: string }>;
}

export interface CardEntry extends VerseEntry {
  category?: string;
  number?: number;
}

export interface BookEntry {
  book: string;
  name?: string;
  abbreviation?: string;
  category: string;
  chapters?: number;
}

export interface ObjectiveEntry {
  title: string;
  difficulty: Difficulty;
  needs: Need[];
}

export interface SwordEntry extends VerseEntry {
  answers: { heart: string; reason: string }[];
}

/** Each file of a deck's folder, by the name that it shares with its schema. A string is a reference alone. */
export interface DeckFiles {
  deck: DeckFile;
  cards: (CardEntry | string)[];
  books: BookEntry[];
  objectives: Record<'A' | 'B', ObjectiveEntry[]>;
  hearts: Heart[];
  swords: SwordEntry[];
  gold: (VerseEntry | string)[];
}
