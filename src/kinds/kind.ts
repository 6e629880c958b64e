import type { Say } from '../core/messages.js';
import type { DataPath } from '../core/problem.js';
import type { KindEdits } from '../deck/edit/rule.js';
import type { FieldTable, List } from '../deck/fields.js';
import type { KindTable } from '../deck/import/columns.js';
import type { DeckSource } from '../deck/load.js';
import type { PrintedCard, PrintedDeck } from '../deck/template-fields.js';
import type { KindRulebook } from '../rulebook/examples.js';
import type { Deck, Verse } from '../rules/decks.js';
import type { KindPages, PageContext } from '../site/page.js';
import type { Simulation } from './simulation.js';

/** All that is particular to one kind of deck. */
export interface Kind<Own extends Deck = Deck> {
  /** Of its folders in `src/kinds` and `templates`, and what `kind` says in deck.yaml. */
  readonly name: Own['kind'];
  /** A sentence for an editor's completion. */
  readonly about: string;
  /** Its keys in deck.yaml, beside its lists and those that all kinds have. */
  readonly settings: FieldTable;
  /** A list links only to those before it. One may be `declarable`, and `settings` then has `fields`. */
  readonly lists: readonly List[];
  /** The codes of errors that a deck passes through while it is being made. They stop a build, but not an edit. */
  readonly unfinished?: readonly string[];
  /** How it is edited, where that does not follow from its fields. */
  readonly edits?: KindEdits;
  /** How it goes into a spreadsheet, where that does not follow from its fields. */
  readonly table?: KindTable;
  /** The files of an empty deck, by name. `init` starts one of the first kind that has them, unless told which. */
  readonly starter?: Readonly<Record<string, string>>;

  /** Makes the deck from its entries, as far as they allow, and checks what their fields cannot say. */
  read(source: DeckSource): Own;
  /** Lists the cards that the deck puts on paper, with the fields that its templates can show. */
  print(deck: Own, say: Say): PrintedDeck;
  /** The card that a verse would make in this deck, to see whether it fits. Only a kind with verses has one. */
  printSample?(deck: Own, verse: Verse, path: DataPath): PrintedCard;
  /** The data and helpers of its `rulebook.md`. */
  rulebook?(): Promise<KindRulebook<Own>>;
  /** Its pages on the site, beside the home and the rules that every deck has. */
  pages?(): Promise<{ pagesOf(deck: Own, context: PageContext): KindPages | Promise<KindPages> }>;
  /** Only a kind with a game to tune has one. */
  simulation?(): Promise<Simulation<Own>>;
  /**
   * For exported data: its type in the rules and, for each of that type's parameters in order, whose ids fill it.
   * Declared fields fill one more.
   */
  typeOf(deck: Own): { readonly name: string; readonly ids: Readonly<Record<string, readonly { id: string }[]>> };
}
