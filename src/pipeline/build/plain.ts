// A record that is not `refined` knows each card in the plain setting: one card of running text, with its capitals and
// quotes as typed. Such a card is as good as today's, so nobody is told to print it again.
import { memoize } from '../../core/memoize.js';
import type { PrintedCard } from '../../deck/template-fields.js';
import type { PaperId } from '../../print/paper.js';
import { at } from '../../rules/lists.js';
import { cardHasher } from '../card-hash.js';
import { CardMaker, formatOf } from '../lay-out.js';
import { type CardRecord, type Pile, pileOf } from '../manifest.js';
import type { PreparedDeck } from './prepare.js';
import { type EarlierRecord, planReprint, type Reprint } from './reprint.js';

interface Comparison {
  /** The record of the whole deck as it is. */
  readonly now: Pile;
  readonly plain: PlainCards;
  /** Empty unless a reprint is asked for. */
  readonly reprints: ReadonlyMap<PaperId, Reprint>;
}

export function compareWithEarlier(deck: PreparedDeck): Comparison {
  const { loaded, plan, earlier } = deck;
  const now = pileOf(deck.style, deck.trimmed, loaded);
  const plain = new PlainCards(deck, now);
  const from = earlier && plain.refineRecord(earlier);
  const reprints = new Map(plan.since && plan.papers.map((paper) => [paper, planReprint(from, paper, now)]));
  return { now, plain, reprints };
}

/** Matches earlier records' plain cards with the cards of the deck as it is `now`. */
export class PlainCards {
  /** By the hash of a card's plain setting: its record, or those of its parts. Only for what the pile lacks. */
  private readonly missingFrom = memoize((pile: Pile) => this.matchMissing(pile));

  constructor(
    private readonly deck: PreparedDeck,
    private readonly now: Pile,
  ) {}

  /** The record as if its cards had been set as they are today. */
  refineRecord(earlier: EarlierRecord): EarlierRecord {
    const papers = Object.entries(earlier.papers).map(([paper, { made, reprintedFrom }]) => [
      paper,
      { made: this.refine(made), reprintedFrom: reprintedFrom && this.refine(reprintedFrom) },
    ]);
    return { ...earlier, made: this.refine(earlier.made), papers: Object.fromEntries(papers) };
  }

  /** Today's pile, in which each card that `earlier` has plain keeps that hash. Parts have only their own. */
  withHashesOf(earlier: Pile | undefined): Pile {
    const { now } = this;
    const kept = new Map<CardRecord, string>();
    for (const { hash } of earlier ? everyCard(earlier) : []) {
      const [card, ...further] = (earlier && this.missingFrom(earlier).get(hash)) ?? [];
      if (card && further.length === 0) kept.set(card, hash);
    }
    if (kept.size === 0) return now;
    const keep = (card: CardRecord): CardRecord => ({ ...card, hash: kept.get(card) ?? card.hash });
    return { ...now, refined: undefined, cards: now.cards.map(keep), references: now.references?.map(keep) };
  }

  private refine(pile: Pile): Pile {
    const refine = (old: CardRecord): CardRecord[] => {
      const parts = this.missingFrom(pile).get(old.hash) ?? [old];
      // Each keeps the old id as its stem, since today's may have been another card's.
      const idOf = ({ id }: CardRecord): string => old.id + id.slice(at(parts, 0).id.length);
      return parts.map((part) => ({ ...part, id: idOf(part), copies: old.copies }));
    };
    return { ...pile, cards: pile.cards.flatMap(refine), references: pile.references?.flatMap(refine) };
  }

  private matchMissing(pile: Pile): Map<string, CardRecord[]> {
    if (pile.refined) return new Map();
    const { loaded, style, design, trimmed } = this.deck;
    const records = everyCard(this.now);
    const byCard = new Map<PrintedCard, CardRecord[]>();
    for (const [index, { printed }] of [...trimmed.cards, ...trimmed.references].entries()) {
      byCard.set(printed, [...(byCard.get(printed) ?? []), at(records, index)]);
    }
    const known = new Set(everyCard(pile).map(({ hash }) => hash));
    const missing = [...byCard].flatMap(([card, parts]) => (parts.some(({ hash }) => known.has(hash)) ? [] : card));
    const hashOf = cardHasher();
    const plain = new CardMaker(loaded, formatOf(style), { design, isPlain: true }).layOut(missing);
    return new Map(plain.map((card) => [hashOf(card), byCard.get(card.printed) ?? []]));
  }
}

function everyCard({ cards, references = [] }: Pile): CardRecord[] {
  return [...cards, ...references];
}
