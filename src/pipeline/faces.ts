import { type DataPath, type Diagnostic, error, lineKey } from '../core/problem.js';
import type { LoadedDeck } from '../deck/index.js';
import { languageOf } from '../deck/language.js';
import { type PrintedCard, printedCards } from '../deck/printed-cards/index.js';
import type { Card, CardFormat, DeckLook } from '../layout/faces.js';
import type { Frame } from '../layout/frame.js';
import { isScriptProblem } from '../layout/scripts.js';
import { Painter } from '../layout/template/painter.js';
import type { LayoutProblem } from '../layout/template/problem.js';
import { assetsOf } from './assets.js';
import { checkScripts } from './deck-scripts.js';
import { type LoadedTemplate, loadCardTemplate } from './templates.js';

export interface CardFaces extends Card {
  /** Where the card is written in the content, for `locate`. */
  readonly path: DataPath;
}

export interface LaidOutDeck {
  readonly cards: readonly CardFaces[];
  /** Quick-reference cards for the table. */
  readonly references: readonly CardFaces[];
  /** Undefined only when the template has an error. */
  readonly look: DeckLook | undefined;
  readonly diagnostics: Diagnostic[];
}

/** Lays out every card of a deck. What cannot be drawn is left off its card and reported at its line. */
export function layOutDeck(loaded: LoadedDeck, format: CardFormat): LaidOutDeck {
  const design = loadCardTemplate(loaded);
  const { template, diagnostics } = design;
  if (!template) return { cards: [], references: [], look: undefined, diagnostics };
  const { deck, inks } = loaded;
  const printed = printedCards(loaded);
  const language = languageOf(deck);
  const painter = new Painter({ template, assets: assetsOf(loaded), inks, language }, format, printed.fields);
  const nameBack = backNamer(painter);

  const layOut = (card: PrintedCard): CardFaces => {
    const { id, label, copies, fields } = card;
    const front = painter.paint(card.front, fields);
    const back = painter.paint(card.back, fields);
    const labelIsAnswer = fields.quiz !== undefined;
    return { id, label, labelIsAnswer, copies, front, back, backId: nameBack(card, back), path: fields.path };
  };
  const [cards, references, look] = [printed.cards.map(layOut), printed.references.map(layOut), painter.look()];

  for (const problem of painter.problems.values()) diagnostics.push(diagnosticOf(problem, loaded, design));
  return { cards, references, look, diagnostics: withScriptProblems(diagnostics, loaded) };
}

/** Adds the words that no card shows, but the box or the rulebook would. A line that has been reported is passed over. */
function withScriptProblems(found: readonly Diagnostic[], loaded: LoadedDeck): Diagnostic[] {
  const reported = new Set(found.filter(isScriptProblem).map(lineKey));
  const byLine = new Map(checkScripts(loaded).map((each) => [lineKey(each), each]));
  return [...found, ...[...byLine.values()].filter((each) => !reported.has(lineKey(each)))];
}

/** Gives a problem its line in the template, the content or a file of art. */
export function diagnosticOf(problem: LayoutProblem, loaded: LoadedDeck, template: LoadedTemplate): Diagnostic {
  const { place = { content: [] }, code, message, hint } = problem;
  if ('file' in place) return error({ file: place.file, line: place.line, column: 1 }, code, message, hint);
  const at = 'template' in place ? template.locate(place.template) : loaded.locate(place.content);
  return error(at, code, message, hint);
}

/** A back is named for its face, and where backs of one face differ, for its category or its card too. */
function backNamer(painter: Painter): (card: PrintedCard, back: Frame) => string {
  const names = new Map<Frame, string>();
  const taken = new Set<string>();
  return ({ id, back: face, backName = id, fields }, back) => {
    const wanted = painter.shows(face, fields) ? `${face}-${backName}` : face;
    const name = names.get(back) ?? (taken.has(wanted) ? `${wanted}-${id}` : wanted);
    names.set(back, name);
    taken.add(name);
    return name;
  };
}
