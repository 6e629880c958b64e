import type { Say } from '../core/messages.js';
import type { Diagnostic } from '../core/problem.js';
import type { CheckedFile, Locator } from '../deck/checked-file.js';
import type { PrintedDeck } from '../deck/printed-cards/types.js';
import type { DeckFile, DeckFiles } from '../deck/shapes.js';
import type { Bible } from '../deck/translation.js';
import type { Deck } from '../rules/decks.js';

/** A deck's folder, as the reader of its kind sees it. */
export interface DeckSource {
  readonly folder: string;
  readonly deckFile: CheckedFile<DeckFile>;
  /** What decks of every kind have. */
  readonly head: Pick<Deck, 'id' | 'title' | 'subtitle'>;
  /** Reads NAME.yaml through its schema. */
  read<Name extends keyof DeckFiles>(name: Name): CheckedFile<DeckFiles[Name]>;
  /** Adds the problems of files that are not YAML. */
  report(diagnostics: readonly Diagnostic[]): void;
}

export interface ReadDeck {
  /** As much as could be made, if there are errors. */
  readonly deck: Deck;
  /** For each of the deck's fields that does not come from deck.yaml. */
  readonly locators: Readonly<Record<string, Locator>>;
  readonly bible?: Bible;
}

export interface Kind<Own extends Deck = Deck> {
  /** Of its folders in `src/kinds` and `templates`, and what `kind` says in deck.yaml. */
  readonly name: Own['kind'];
  /** Its files beside deck.yaml, without `.yaml`. */
  readonly files: readonly Exclude<keyof DeckFiles, 'deck'>[];
  /** Checks the files, and makes the deck. */
  read(source: DeckSource): ReadDeck;
  /** Lists the cards that the deck puts on paper, with the fields that its templates can show. */
  print(deck: Own, say: Say): PrintedDeck;
}
