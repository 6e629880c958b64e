// A deck's cards at one moment. Each is laid out only when it is looked at or checked, as there may be thousands.

import { fingerprint } from '../../core/files.js';
import { memoize } from '../../core/memoize.js';
import type { Diagnostic, Location } from '../../core/problem.js';
import { Recent } from '../../core/recent.js';
import { entryAt, type LoadedDeck } from '../../deck/load.js';
import type { PrintedCard } from '../../deck/template-fields.js';
import type { CardFormat } from '../../layout/faces.js';
import { type Design, openDesign } from '../../pipeline/design.js';
import { CardMaker, type LaidOutCard, usualFormat } from '../../pipeline/lay-out.js';
import { HOME_BLEED } from '../../print/paper.js';
import { isSame } from '../patch.js';
import type { Stamps } from './watch.js';

const CARDS_KEPT = 48;

export class ProofCard {
  private knownHash: string | undefined;

  constructor(
    /** Its own, even where a deck with errors has two cards of one id. */
    readonly id: string,
    readonly printed: PrintedCard,
    readonly entry: Location['entry'],
    earlier: ProofCard | undefined,
  ) {
    // To compare a card with what it was is several times quicker than to hash it.
    if (earlier?.knownHash && isAlike(earlier.printed, printed)) this.knownHash = earlier.knownHash;
  }

  /** Stands for its own fields. With the deck's hash, that is all that its drawing depends on. */
  get hash(): string {
    const { front, back, fields } = this.printed;
    this.knownHash ??= fingerprint(front + back + JSON.stringify(fields.values));
    return this.knownHash;
  }
}

export class Proof {
  readonly cards: readonly ProofCard[];
  readonly format: CardFormat;
  readonly maker: CardMaker;
  /** It stays open from one proof to the next, until one of its files changes. */
  readonly design: Design;
  private readonly assetsHash: string;
  /** Stands for what all of the cards share: the design, and the deck's own fields. */
  readonly deckHash: string;
  private readonly byId = new Map<string, ProofCard>();
  private byPrinted: Map<PrintedCard, ProofCard> | undefined;
  /** By their entries' places in the list of this name. */
  private readonly cardsIn = memoize((_: string): ProofCard[] => []);
  /** Those that are checked first are drawn a moment later. */
  private readonly laidOut = new Recent<LaidOutCard[]>(CARDS_KEPT);
  /** The hashes of the cards that have been checked, here or in an earlier proof, with how many parts each has. */
  private readonly checked = new Map<string, number>();

  constructor(
    readonly loaded: LoadedDeck,
    readonly stamps: Stamps,
    earlier: Proof | undefined,
  ) {
    const { logo, font, colour } = loaded.settings;
    this.assetsHash = fingerprint(JSON.stringify([loaded.deck.kind, logo, font, colour, stamps.assets]));
    const kept = earlier?.assetsHash === this.assetsHash ? earlier : undefined;
    this.design = kept?.stamps.template === stamps.template ? kept.design : openDesign(loaded, kept?.design.assets);
    this.format = usualFormat(loaded, HOME_BLEED);
    this.maker = new CardMaker(loaded, this.format, { design: this.design });
    const { fields, cards, references } = this.maker.printed;
    this.deckHash = fingerprint(
      JSON.stringify([this.assetsHash, stamps.template, loaded.language, loaded.size, fields.values]),
    );
    this.cards = [...cards, ...references].map((printed, index) => {
      const id = this.byId.has(printed.id) ? `${printed.id} ${index}` : printed.id;
      const entry = entryAt(loaded, printed.fields.path);
      const card = new ProofCard(id, printed, entry, earlier?.byId.get(id));
      this.byId.set(id, card);
      if (entry) this.cardsIn(entry.list)[entry.index] ??= card;
      return card;
    });
    if (earlier?.deckHash === this.deckHash) this.inherit(earlier);
  }

  /** An entry's own card, which is the first that it makes. */
  cardAt(entry: Location['entry']): ProofCard | undefined {
    return entry && this.cardsIn(entry.list)[entry.index];
  }

  cardCalled(id: string): ProofCard | undefined {
    return this.byId.get(id);
  }

  cardOf(diagnostic: Diagnostic): ProofCard | undefined {
    return this.cardFrom(this.maker.cardOf(diagnostic)) ?? this.cardAt(diagnostic.entry);
  }

  has({ id, hash }: ProofCard): boolean {
    return this.byId.get(id)?.hash === hash;
  }

  unchecked(): ProofCard[] {
    return this.design.template ? this.cards.filter(({ hash }) => !this.checked.has(hash)) : [];
  }

  async check(cards: readonly ProofCard[]): Promise<void> {
    const laidOut = cards.map((card) => [card.hash, this.layOut(card)] as const);
    await this.maker.preflight(laidOut.flatMap(([, parts]) => parts));
    for (const [hash, parts] of laidOut) this.checked.set(hash, parts.length);
  }

  /** Of a card that has been checked, and runs on. */
  partsOf({ hash }: ProofCard): number | undefined {
    const parts = this.checked.get(hash) ?? 1;
    return parts > 1 ? parts : undefined;
  }

  /** The card, or each of its parts. */
  layOut({ id, printed }: ProofCard): LaidOutCard[] {
    return this.laidOut.get(id, () => this.maker.layOut([printed]));
  }

  private cardFrom(printed: PrintedCard | undefined): ProofCard | undefined {
    if (!printed) return undefined;
    this.byPrinted ??= new Map(this.cards.map((card) => [card.printed, card]));
    return this.byPrinted.get(printed);
  }

  /** Takes over the cards that an earlier proof found sound. */
  private inherit(earlier: Proof): void {
    const { checked, maker } = earlier;
    const hashes = new Set<string | undefined>(this.cards.map(({ hash }) => hash));
    const troubled = new Set(Array.from(maker.troubled, (printed) => earlier.cardFrom(printed)?.hash));
    // A problem that many cards share is found on the first alone, so if that has gone, all are in doubt.
    if (![...troubled].every((hash) => hashes.has(hash))) return;
    for (const [hash, parts] of checked) if (hashes.has(hash) && !troubled.has(hash)) this.checked.set(hash, parts);
  }
}

function isAlike(a: PrintedCard, b: PrintedCard): boolean {
  return a.front === b.front && a.back === b.back && isSame(a.fields.values, b.fields.values);
}
