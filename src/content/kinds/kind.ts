import type { Deck } from '../../rules/decks.js';
import type { CheckedFile, Locator } from '../checked-file.js';
import type { DeckFile, DeckFiles } from '../shapes.js';

/** A deck's folder, as the reader of its kind sees it. */
export interface DeckSource {
  readonly folder: string;
  readonly deckFile: CheckedFile<DeckFile>;
  /** What decks of every kind have. */
  readonly head: Pick<Deck, 'id' | 'title' | 'subtitle'>;
  /** Reads NAME.yaml through its schema. */
  read<Name extends keyof DeckFiles>(name: Name): CheckedFile<DeckFiles[Name]>;
}

export interface ReadDeck {
  /** As much as could be made, if there are errors. */
  readonly deck: Deck;
  /** For each of the deck's fields that does not come from deck.yaml. */
  readonly locators: Readonly<Record<string, Locator>>;
}

export interface Kind {
  /** Its files beside deck.yaml, without `.yaml`. */
  readonly files: readonly Exclude<keyof DeckFiles, 'deck'>[];
  read(source: DeckSource): ReadDeck;
}
