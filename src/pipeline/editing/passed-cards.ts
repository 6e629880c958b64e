import type { LoadedDeck } from '../../deck/load.js';
import type { PrintedCard } from '../../deck/template-fields.js';
import { isSame } from '../../deck/yaml/values.js';
import type { CardMaker } from '../lay-out.js';

/** Whether one design would draw the two the same. */
export function looksAlike({ front, back, fields }: PrintedCard, other: PrintedCard | undefined): boolean {
  return other?.front === front && other.back === back && isSame(other.fields.values, fields.values);
}

/** The cards that a trial laid out without a problem, which the next trial in the same design can pass over. */
export class PassedCards {
  private settings: LoadedDeck['settings'] | undefined;
  private byId = new Map<string, PrintedCard>();

  /** Those of these cards that have not passed. */
  others({ settings }: LoadedDeck, cards: readonly PrintedCard[]): readonly PrintedCard[] {
    return isSame(settings, this.settings) ? cards.filter((card) => !looksAlike(card, this.byId.get(card.id))) : cards;
  }

  /** Takes these cards in place of those that it had, once `maker` has checked the `others` among them. */
  keep(maker: CardMaker, cards: readonly PrintedCard[]): void {
    // A problem that is no one card's is met on the first alone, and leaves all in doubt.
    const isInDoubt = maker.troubled.size > 0 && maker.diagnostics.some((each) => !maker.cardOf(each));
    this.settings = maker.loaded.settings;
    this.byId = new Map(cards.flatMap((card) => (isInDoubt || maker.troubled.has(card) ? [] : [[card.id, card]])));
  }
}
