// What the page shows: the files as they are, with the last good drawing of whatever is now wrong.
import { basename, isAbsolute, relative, sep } from 'node:path';
import { isUnfinished } from '../../deck/index.js';
import { toHex } from '../../layout/colour.js';
import type { Frame } from '../../layout/frame.js';
import type { CardView, DeckView, ProblemView, Side } from '../protocol.js';
import type { Blamed, BrokenEntry } from './blame.js';
import { brokenView, cardViewer } from './card-views.js';
import type { Finding, Proof } from './proof.js';

/** What was made of the files at one moment. There is no proof if the deck's kind or its template is unreadable. */
export interface Reading extends Blamed {
  readonly folder: string;
  readonly version: string;
  readonly proof?: Proof;
}

interface ShownCard {
  readonly view: CardView;
  readonly paint?: (side: Side) => Frame;
  /** Whether the drawing is of a card without errors. */
  readonly isGood: boolean;
}

export interface Showing {
  readonly view: Omit<DeckView, 'serial' | 'checking' | 'undo' | 'redo'>;
  readonly cards: readonly ShownCard[];
  readonly proof?: Proof;
  /** Whether every error in it is one card's. */
  readonly isGood: boolean;
}

export function showingOf({ folder, version, proof, ...blamed }: Reading, earlier: Showing | undefined): Showing {
  const findings = [...blamed.findings, ...(proof?.findings.values() ?? [])];
  const problems = findings.map((finding) => problemOf(finding, folder));
  const faults = findings.filter((finding) => finding.severity === 'error' && !isUnfinished(finding));
  const isGood = faults.every(({ card }) => card !== undefined);
  if (earlier?.proof && (!proof || (!isGood && earlier.isGood))) {
    // A card that was wrong already still says why.
    const wrong = new Set(earlier.cards.flatMap(({ view, isGood }) => (isGood && !view.staleStyle ? [] : view.id)));
    for (const { card = '' } of problems) wrong.delete(card);
    const kept = earlier.view.problems.filter(({ card = '' }) => wrong.has(card));
    return { ...earlier, view: { ...earlier.view, problems: [...problems, ...kept], held: true } };
  }
  const view = { version, problems, held: false };
  if (!proof) return { view: { ...view, cards: [], symbols: [] }, cards: [], isGood };

  const cards = cardsOf(proof, blamed.broken, new Set(faults.map(({ card }) => card)), earlier);
  const { look, design, loaded } = proof;
  const { deck, bible } = loaded;
  const facts = {
    deck: deck.kind === 'verse-cards' || deck.kind === 'bible-cards' ? { ...deck, cards: [] } : deck,
    typedWords: bible && !bible.translation,
    theme: look && { dark: toHex(look.dark), accent: toHex(look.accent), emblem: design.stamp },
    symbols: design.symbols,
    style: proof.style,
  };
  return { view: { ...view, ...facts, cards: cards.map((card) => card.view) }, cards, proof, isGood };
}

function cardsOf(
  proof: Proof,
  broken: readonly BrokenEntry[],
  faulty: ReadonlySet<string | undefined>,
  showing: Showing | undefined,
): ShownCard[] {
  const earlier = showing?.cards ?? [];
  const viewOf = cardViewer(proof.loaded.deck);
  const cards = proof.cards.map(
    (card): ShownCard => ({ view: viewOf(card), paint: drawer(proof, card), isGood: !faulty.has(card.id) }),
  );
  if (faulty.size === 0) return cards;

  for (const entry of broken.toSorted((a, b) => a.before - b.before).reverse()) {
    cards.splice(entry.before, 0, { view: brokenView(entry), isGood: false });
  }
  const placeOf = new Map(earlier.map(({ view }, place) => [view.id, place]));
  const ids = new Set(cards.map(({ view }) => view.id));
  let place = -1;
  return cards.map((card) => {
    // A card with a new id, such as a mistyped reference, is taken for the one that has gone from just that place.
    const next = earlier[place + 1];
    const own = placeOf.get(card.view.id) ?? (next && !ids.has(next.view.id) ? place + 1 : undefined);
    place = own ?? place;
    return card.isGood ? card : asItWas(card, earlier[own ?? -1], showing?.view.style);
  });
}

/** A function of its own, so that a drawing keeps no earlier showing alive. */
function drawer(proof: Proof, card: Proof['cards'][number]): ShownCard['paint'] {
  return (side) => proof.paint(card, side);
}

function asItWas(card: ShownCard, earlier: ShownCard | undefined, style: string | undefined): ShownCard {
  if (!earlier?.isGood) return card;
  const { look, staleStyle = style } = earlier.view;
  const { label } = card.view.handle ? card.view : earlier.view;
  return { view: { ...card.view, label, look, staleStyle }, paint: earlier.paint, isGood: true };
}

export function problemOf(finding: Finding, folder: string): ProblemView {
  const { file, line, severity, code, message, hint, source, card } = finding;
  const path = relative(folder, file);
  const name = path.startsWith('..') || isAbsolute(path) ? `the bundled ${basename(file)}` : path.replaceAll(sep, '/');
  return { severity, code, message, hint, place: `${name}, line ${line}`, source, card };
}
