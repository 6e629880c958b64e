// One reading of a deck. A card is laid out only when it is looked at or checked, as a deck may have thousands.

import { fingerprint } from '../../core/fingerprint.js';
import { bundledMessages } from '../../core/messages.js';
import type { Diagnostic } from '../../core/problem.js';
import type { LoadedDeck } from '../../deck/index.js';
import { printedCards } from '../../deck/load.js';
import type { PrintedCard, PrintedDeck } from '../../deck/template-fields.js';
import type { Card, CardFormat, Look } from '../../layout/faces.js';
import type { Frame } from '../../layout/frame.js';
import { Painter } from '../../layout/template/painter.js';
import type { CardTemplate } from '../../layout/template/types.js';
import { formatOf } from '../../pipeline/lay-out.js';
import { styleOf } from '../../pipeline/options.js';
import { HOME_BLEED } from '../../print/paper.js';
import { preflighter } from '../../print/preflight.js';
import { isSame } from '../patch.js';
import type { Side } from '../protocol.js';
import type { Design } from './design.js';

export const FORMAT: CardFormat = formatOf(styleOf({}), HOME_BLEED);
const BLANK: Frame = { ...FORMAT.size, items: [] };

export interface ProofCard extends PrintedCard {
  /** Stands for its own fields. With the proof's `style`, that is all that its drawing depends on. */
  readonly look: string;
}

export interface Finding extends Diagnostic {
  /** The id of the card concerned. */
  readonly card?: string;
}

export class Proof {
  readonly cards: readonly ProofCard[];
  readonly look: Look | undefined;
  /** Stands for what all of the cards share: the template, and the deck's own fields. */
  readonly style: string;
  /** Those of layout and preflight, so far. */
  readonly findings = new Map<string, Finding>();
  private readonly printed: PrintedDeck;
  private readonly painter: Painter;
  private readonly byId = new Map<string, ProofCard>();
  /** Looks that have been checked, here or in an earlier proof, and those among them that had a problem. */
  private readonly checked = new Set<string>();
  private readonly troubled = new Set<string>();
  private painting: ProofCard | undefined;
  private readonly checkedBacks = new WeakSet<Frame>();

  constructor(
    readonly loaded: LoadedDeck,
    readonly design: Design,
    template: CardTemplate,
    earlier: Proof | undefined,
  ) {
    const { inks } = loaded;
    this.printed = earlier?.loaded === loaded ? earlier.printed : printedCards(loaded);
    const { fields, cards, references } = this.printed;
    const language = loaded.language;
    this.painter = new Painter(
      {
        template,
        assets: design.assets,
        inks,
        language,
        messages: new Map([...bundledMessages(loaded.deck.kind), ...loaded.messages]),
        locateInTemplate: design.locate,
        locateInDeck: loaded.locate,
        report: (found) => this.collect(found),
      },
      FORMAT,
      fields,
    );
    this.style = fingerprint(JSON.stringify([design.stamp, language, fields.values]));
    for (const [index, card] of [...cards, ...references].entries()) {
      // A deck with errors can have two cards of one id.
      const id = this.byId.has(card.id) ? `${card.id} ${index}` : card.id;
      const { label, copies, front, back } = card;
      const look = lookOf(card, earlier?.byId.get(id));
      this.byId.set(id, { id, label, copies, front, back, fields: card.fields, look });
    }
    this.cards = [...this.byId.values()];
    if (earlier?.style === this.style) this.inherit(earlier);
    this.look = this.painter.look();
  }

  /** Takes over the cards that an earlier proof found sound. */
  private inherit({ checked, troubled }: Proof): void {
    const looks = new Set(this.cards.map(({ look }) => look));
    // A problem that many cards share is found on the first alone, so if that has gone, all are in doubt.
    if (![...troubled].every((look) => looks.has(look))) return;
    for (const look of looks) if (checked.has(look) && !troubled.has(look)) this.checked.add(look);
  }

  has({ id, look }: ProofCard): boolean {
    return this.byId.get(id)?.look === look;
  }

  unchecked(): ProofCard[] {
    return this.cards.filter(({ look }) => !this.checked.has(look));
  }

  async check(cards: readonly ProofCard[]): Promise<void> {
    const laidOut = cards.map((card): Card => {
      const [front, back] = [this.paint(card, 'front'), this.paint(card, 'back')];
      const isNew = !this.checkedBacks.has(back);
      this.checkedBacks.add(back);
      return { ...card, front, back: isNew ? back : BLANK, backId: card.id };
    });
    const check = preflighter();
    for (const card of laidOut)
      for (const finding of await check(card)) {
        const { id, look, fields } = this.byId.get(card.id) as ProofCard;
        this.troubled.add(look);
        this.findings.set(`${id} ${finding.message}`, { ...this.loaded.locate(fields.path), ...finding, card: id });
      }
    for (const { look } of cards) this.checked.add(look);
  }

  /** With its bleed. */
  paint(card: ProofCard, side: Side): Frame {
    this.painting = card;
    const frame = this.painter.paint(card[side], card.fields);
    this.painting = undefined;
    return frame;
  }

  private collect(diagnostic: Diagnostic): void {
    const { painting } = this;
    if (painting) this.troubled.add(painting.look);
    const { code, file, line, column, entry } = diagnostic;
    const holds = ({ fields }: ProofCard): boolean => isSame(this.loaded.locate(fields.path).entry, entry);
    const card = entry && (painting && holds(painting) ? painting : this.cards.find(holds));
    this.findings.set(JSON.stringify([code, file, line, column, entry]), { ...diagnostic, card: card?.id });
  }
}

/** To compare a card with what it was is several times quicker than to hash it. */
function lookOf({ front, back, fields: { values } }: PrintedCard, earlier: ProofCard | undefined): string {
  if (earlier?.front === front && earlier.back === back && isSame(earlier.fields.values, values)) return earlier.look;
  return fingerprint(front + back + JSON.stringify(values));
}
