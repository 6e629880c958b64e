import { diagnosticOf, refusal } from '../../core/error.js';
import type { Messages } from '../../core/messages.js';
import type { DataPath, Diagnostic, Location } from '../../core/problem.js';
import type { Fields } from '../../deck/template-fields.js';
import type { Art } from '../art.js';
import type { CardFormat } from '../faces.js';
import type { SpareFont } from '../fallback.js';
import type { Font } from '../fonts.js';
import type { ArtSymbol, Colour } from '../frame.js';
import type { LogoSurvey } from '../logo.js';
import type { Bitmap } from '../picture.js';
import type { Stretch } from '../small-capitals.js';
import type { Writing } from '../writing.js';
import type { CardTemplate } from './types.js';
import type { VerseBox } from './verse-box.js';

/** The files that a template names. Each method throws a `refusal` when its file cannot be used. */
export interface Assets {
  art(name: string): Art;
  font(name: string): Font;
  /** Every font of the deck's own, and a warning for each that could not be used. It throws nothing. */
  readonly ownFonts: { all(): readonly SpareFont[]; readonly diagnostics: Diagnostic[] };
  /** A file in templates/pictures, or else in the deck's folder. */
  picture(name: string): Bitmap | Art;
  /** A file that the content names: one in the deck's folder, or else in templates/pictures. */
  pictureInDeck(path: string): Bitmap | Art;
  /** The path that deck.yaml gives. */
  readonly logo: string | undefined;
  surveyLogo(picture: Bitmap | ArtSymbol, path: string): LogoSurvey;
  /** For a deck that gives a `font`: its style that stands in for a bundled font. Any other font is given back. */
  readonly inChosenFont: ((font: Font) => Font) | undefined;
}

/** What a deck's faces are drawn from, and where their problems go. */
export interface FaceSources {
  readonly template: CardTemplate;
  readonly assets: Assets;
  /** Press inks by `#rrggbb`. */
  readonly inks: Readonly<Record<string, Colour['cmyk']>>;
  readonly writing: Writing;
  /** The bundled messages, with the deck's own in their place. */
  readonly messages: Messages;
  /** Verses are set as format 1 knows them: on one card, as running text, with their capitals and quotes as typed. */
  readonly isPlain?: boolean;
  locateInTemplate(path: DataPath): Location;
  locateInDeck(path: DataPath): Location;
  /** The same problem may come again, from another card. */
  report(diagnostic: Diagnostic): void;
}

/** Fields inside fields: an entry's hide its card's, and a card's its deck's. */
export interface Scope {
  readonly fields: Fields;
  readonly outer?: Scope;
  /** Collects the names asked of this scope, to learn what a drawing depends on. */
  readonly asked?: Set<string>;
}

/** One card's share of a passage that runs on, and how all of its cards are set. */
export interface RunOn extends Stretch {
  readonly size: number;
  readonly asLines: boolean;
  /** The face does not say which part it is, so its verse must. */
  readonly isUnmarked: boolean;
}

/** All that drawing one item needs. */
export interface Context extends FaceSources, CardFormat {
  /** Lengths are multiplied by this, on a card of another size than the face is written for. */
  readonly scale: number;
  readonly scope: Scope;
  /** Left and right have changed places. */
  readonly isMirrored: boolean;
  /** A field that is empty on this face, because it is the answer that the other side gives. */
  readonly hidden: string | undefined;
  /** How many items the face has drawn so far. */
  readonly drawn: { items: number };
  readonly runOn?: RunOn;
  /** Inside a stack: how much is left of the way from each `minSize` up to its `size`, and the stack's height. */
  readonly stacked?: { readonly share: number; readonly height: number };
  /** Hears of a verse that would be too small for comfort, and whether it `fits` at all. True leaves it undrawn. */
  readonly onCramped?: (box: VerseBox, fits: boolean) => boolean;
  /** Is given each verse's box, in which nothing is then drawn. */
  readonly onMeasure?: (box: VerseBox) => void;
}

/** Gives up the item that is being drawn. It is reported at its line in the template, unless `at` names another. */
export function cannotDraw(code: string, message: string, hint: string, at?: Location): Error {
  return refusal({ code, message, hint }, at);
}

/** Opens a file. If it is refused, and not at a line of its own, the line that names it is to blame. */
export function blaming<T>(locate: () => Location, open: () => T): T {
  try {
    return open();
  } catch (cause) {
    const diagnostic = diagnosticOf(cause, locate());
    throw refusal(diagnostic, diagnostic);
  }
}

export function unknownName(what: string, name: string, known: Iterable<string>): Error {
  const names = [...new Set(known)].map((each) => `\`${each}\``).join(', ');
  return cannotDraw(`unknown-${what}`, `There is no ${what} \`${name}\` here.`, `Use one of ${names}.`);
}

/** A record's own entry, so that `constructor` names nothing. */
export function own<T>(record: Readonly<Record<string, T>>, name: string): T | undefined {
  return Object.hasOwn(record, name) ? record[name] : undefined;
}
