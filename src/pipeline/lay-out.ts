// The one stage from a loaded deck to cards that are laid out and have passed preflight.

import { type Diagnostic, error, hasErrors, type Location, lineKey, warning } from '../core/problem.js';
import { type LoadedDeck, printedCards } from '../deck/load.js';
import type { PrintedCard, PrintedDeck } from '../deck/template-fields.js';
import type { Card, CardFormat, Look } from '../layout/faces.js';
import { EMBEDDING_FORBIDDEN } from '../layout/fonts.js';
import type { Frame } from '../layout/frame.js';
import { missingLetter } from '../layout/scripts.js';
import { measuresOf } from '../layout/sizes.js';
import type { FaceSources } from '../layout/template/context.js';
import { Painter } from '../layout/template/painter.js';
import { paintCard, withPartNumber } from '../layout/template/run-on.js';
import { missingCharacters } from '../layout/words.js';
import { Writing } from '../layout/writing.js';
import { noticeCard, noticeProblems } from '../print/notice-card.js';
import { preflighter } from '../print/preflight.js';
import type { Target } from '../print/vendors.js';
import { type Design, openDesign } from './design.js';
import { inOwnFiles, locateProblems } from './missing-letters.js';
import { type Style, styleOf } from './options.js';

export function formatOf({ size, ink }: Style, bleed: number = 0): CardFormat {
  return { size: measuresOf(size), bleed, ink };
}

/** The deck's own size in full ink, for the commands that have no say in the style. */
export function usualFormat(loaded: LoadedDeck, bleed?: number): CardFormat {
  return formatOf(styleOf({}, loaded), bleed);
}

export function countCopies(cards: readonly { readonly copies: number }[]): number {
  return cards.reduce((sum, { copies }) => sum + copies, 0);
}

/** The deck's cards, or some of them, with the notice if it has one: licensed words are never printed without it. */
export function wholeSet(deck: LaidOutDeck, cards: readonly Card[] = deck.cards): readonly Card[] {
  return deck.notice && cards.length > 0 ? [...cards, deck.notice] : cards;
}

export interface CardMakerOptions {
  /** One that is already open. By default, the deck's own is opened. */
  readonly design?: Design;
  /** The shop whose limits preflight applies. By default, a home printer. */
  readonly target?: Target;
  /** The output holds only pixels, and so embeds no font. */
  readonly asPixels?: boolean;
  /** Sets verses as a record of format 1 may know them. */
  readonly isPlain?: boolean;
}

export interface LaidOutCard extends Card {
  /** What it was made from. The parts of a passage share it. */
  readonly printed: PrintedCard;
}

export interface LaidOutDeck {
  readonly cards: readonly LaidOutCard[];
  /** Quick-reference cards for the table. */
  readonly references: readonly LaidOutCard[];
  /** For a translation that asks for credit. It goes with every set, and is no part of the deck. */
  readonly notice?: Card;
  /** Undefined only when the template has an error. */
  readonly look: Look | undefined;
  /** Whether a PDF may carry its fonts. Unless it is laid out `asPixels`, that is an error too. */
  readonly isEmbeddable: boolean;
  readonly diagnostics: Diagnostic[];
}

/** Makes any of a deck's cards, in as many calls as are wanted. What they share is drawn, and reported, once. */
export class CardMaker {
  /** All that the deck puts on paper. */
  readonly printed: PrintedDeck;
  /** Undefined only when the template has an error. */
  readonly look: Look | undefined;
  /** The cards that have met a problem, be it their own or one that they share. */
  readonly troubled: Set<PrintedCard> = new Set();
  private readonly design: Design;
  readonly painter: Painter | undefined;
  /** By a key that is the same each time a problem is met. */
  private readonly found = new Map<string, Diagnostic>();
  private readonly owners = new Map<Diagnostic, PrintedCard | undefined>();
  private readonly backIds = new WeakMap<Frame, string>();
  private readonly takenBackIds = new Set<string>();
  private readonly check: ReturnType<typeof preflighter>;
  private painting: PrintedCard | undefined;
  private cardsByEntry: Map<string, PrintedCard> | undefined;

  constructor(
    readonly loaded: LoadedDeck,
    private readonly format: CardFormat = usualFormat(loaded),
    private readonly options: CardMakerOptions = {},
  ) {
    this.design = options.design ?? openDesign(loaded);
    this.printed = printedCards(loaded);
    this.check = preflighter(options.target);
    const { template, assets } = this.design;
    if (!template) return;
    const sources: FaceSources = {
      template,
      assets,
      inks: loaded.inks,
      writing: new Writing(loaded.language, assets.ownFonts.all),
      messages: loaded.messages(),
      isPlain: options.isPlain,
      locateInTemplate: this.design.locate,
      locateInDeck: loaded.locate,
      report: (diagnostic) => this.collect(inOwnFiles(diagnostic, loaded)),
    };
    this.painter = new Painter(sources, format, this.printed.fields);
    this.look = this.painter.look();
    if (this.look?.logo) this.checkLogoIsShown(this.painter);
  }

  private checkLogoIsShown(painter: Painter): void {
    const faces = new Set(this.printed.cards.flatMap(({ front, back }) => [front, back]));
    if (faces.size === 0 || [...faces].some((face) => painter.fieldsOn(face).has('hasLogo'))) return;
    const message = "The logo is on the box and the rulebook, but the deck's own template leaves it off the cards.";
    const hint = 'Add an item such as { logo: ground, width: 35mm, height: 20mm } to the back in templates/cards.yaml.';
    this.collect(warning(this.loaded.locate(['logo']), 'unused-logo', message, hint));
  }

  /** Those of the design, of the fonts that letters were sought in, and of every card that has been asked for so far. */
  get diagnostics(): Diagnostic[] {
    const found = [...this.found.values()].filter(({ code }) => !this.options.asPixels || code !== EMBEDDING_FORBIDDEN);
    return [...this.design.diagnostics, ...this.design.assets.ownFonts.diagnostics, ...found];
  }

  /** Undefined for a problem of the template, or of what cards share, such as their category. */
  cardOf(diagnostic: Diagnostic): PrintedCard | undefined {
    return this.owners.get(diagnostic);
  }

  /**
   * A passage that runs on gives a card for each part, of which the first keeps its id. What cannot be drawn is left
   * off its card, and reported. None are made if the template has an error.
   */
  layOut(cards: readonly PrintedCard[]): LaidOutCard[] {
    const { painter } = this;
    if (!painter) return [];
    return cards.flatMap((printed) => {
      this.painting = printed;
      const painted = paintCard(printed, painter);
      const cover = printed.cover && { back: painter.paint(printed.cover, printed.fields), backId: printed.cover };
      this.painting = undefined;
      return painted.map(({ front, back, number }) => {
        const { copies, fields } = printed;
        const id = number && number.part > 1 ? `${printed.id}.part${number.part}` : printed.id;
        const label = number ? withPartNumber(printed.label, number, painter) : printed.label;
        const backId = this.backIdOf({ ...printed, id }, back, painter);
        const partOf = number && { partOf: { card: printed.id, ...number } };
        const faces = { front, back, backId, ...(cover && { cover }) };
        return { id, label, labelIsAnswer: fields.quiz !== undefined, ...partOf, copies, ...faces, printed };
      });
    });
  }

  layOutAll(): LaidOutDeck {
    const [cards, references] = [this.layOut(this.printed.cards), this.layOut(this.printed.references)];
    const notice = cards.length > 0 ? this.layOutNotice() : undefined;
    const isEmbeddable = ![...this.found.values()].some(({ code }) => code === EMBEDDING_FORBIDDEN);
    return { cards, references, notice, look: this.look, isEmbeddable, diagnostics: this.diagnostics };
  }

  async checkAll(): Promise<LaidOutDeck> {
    const laidOut = this.layOutAll();
    await this.preflight([...laidOut.cards, ...laidOut.references]);
    return { ...laidOut, diagnostics: this.diagnostics };
  }

  /** Its diagnostics so far, but where the design does not fit the size, one that names the sizes that it does. */
  async blameSize(): Promise<Diagnostic[]> {
    const { loaded, format, design, diagnostics } = this;
    if (!hasErrors(diagnostics)) return diagnostics;
    const { withMisfitsAsOne } = await import('./misfit.js');
    return withMisfitsAsOne(diagnostics, loaded, format.size, async (size) => {
      const other = new CardMaker(loaded, { ...format, size }, { ...this.options, design });
      return (await other.checkAll()).diagnostics;
    });
  }

  private layOutNotice(): Card | undefined {
    const { bible, deck, say, locate } = this.loaded;
    if (!bible?.cardNotice || !this.look) return undefined;
    const design = { look: this.look, title: deck.title, notice: bible.cardNotice, say };
    for (const problem of locateProblems(noticeProblems(design), this.loaded)) this.collect(problem);
    const card = noticeCard(design, this.format);
    if (!card)
      this.collect(
        error(
          locate(['notice']),
          'text-too-long',
          'The notice is too long for a card.',
          'Shorten it, or choose a larger size.',
        ),
      );
    const { body: font, dark: fill, writing } = this.look;
    for (const [field, text] of [
      ['notice', bible.cardNotice],
      ['title', deck.title],
    ] as const) {
      const [letter] = missingCharacters([{ text, font, fill, writing }]);
      if (letter) this.collect({ ...locate([field]), severity: 'error', ...missingLetter(letter, writing.language) });
    }
    return card;
  }

  /** Checks what a print shop would, on cards from `layOut`. */
  async preflight(cards: readonly LaidOutCard[]): Promise<void> {
    for (const card of cards) {
      const { printed } = card;
      const { path } = printed.fields;
      for (const problem of await this.check(card)) {
        this.troubled.add(printed);
        this.report(`${path} ${problem.message}`, { ...this.loaded.locate(path), ...problem }, printed);
      }
    }
  }

  private report(key: string, diagnostic: Diagnostic, owner?: PrintedCard): void {
    this.found.set(key, diagnostic);
    this.owners.set(diagnostic, owner);
  }

  /** A problem is the same wherever its code and its address are. */
  private collect(diagnostic: Diagnostic): void {
    const { code, column, field } = diagnostic;
    if (this.painting) this.troubled.add(this.painting);
    const key = `${code} ${lineKey(diagnostic)}:${column} ${entryKey(diagnostic)} ${field}`;
    this.report(key, diagnostic, this.ownerOf(diagnostic));
  }

  /** The card that is made from the entry at an address. One card may show another's words. */
  private ownerOf(at: Location): PrintedCard | undefined {
    if (!at.entry && !at.field) return undefined;
    const keyOf = ({ fields }: PrintedCard): string => entryKey(this.loaded.locate(fields.path));
    if (this.painting && keyOf(this.painting) === entryKey(at)) return this.painting;
    this.cardsByEntry ??= new Map(this.printed.cards.toReversed().map((card) => [keyOf(card), card]));
    return this.cardsByEntry.get(entryKey(at));
  }

  /** A back is named for its face, and where backs of one face differ, for its category or its card too. */
  private backIdOf({ id, back: face, backName = id, fields }: PrintedCard, back: Frame, painter: Painter): string {
    const wanted = painter.shows(face, fields) ? `${face}-${backName}` : face;
    const backId = this.backIds.get(back) ?? (this.takenBackIds.has(wanted) ? `${wanted}-${id}` : wanted);
    this.backIds.set(back, backId);
    this.takenBackIds.add(backId);
    return backId;
  }
}

function entryKey({ file, entry, field }: Location): string {
  return entry ? `${file} ${entry.list} ${entry.index}` : `${file} ${field}`;
}

/** Every card of a deck, without preflight. */
export function layOutDeck(loaded: LoadedDeck, format?: CardFormat, options?: CardMakerOptions): LaidOutDeck {
  return new CardMaker(loaded, format, options).layOutAll();
}

/** Every card of a deck, with preflight. */
export async function layOutChecked(...args: Parameters<typeof layOutDeck>): Promise<LaidOutDeck> {
  const maker = new CardMaker(...args);
  const laidOut = await maker.checkAll();
  return { ...laidOut, diagnostics: await maker.blameSize() };
}
