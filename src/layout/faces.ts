import type { Font } from './fonts.js';
import type { ArtSymbol, Colour, Frame } from './frame.js';
import type { Logo } from './logo.js';
import type { Bitmap } from './picture.js';
import type { Size } from './sizes.js';
import type { Writing } from './writing.js';

export type InkStyle = 'full' | 'saving';

/** What a card is laid out for. */
export interface CardFormat {
  readonly size: Size;
  /** In points. */
  readonly bleed: number;
  readonly ink: InkStyle;
}

/** Which of a passage's cards one is, counted from 1. */
export interface PartNumber {
  readonly part: number;
  readonly parts: number;
}

export interface Card {
  /** Unique in its deck. */
  readonly id: string;
  /** What a person calls it: `Promise 12`, `Romans 15:13`. */
  readonly label: string;
  /** On a flash card. Whatever shows its verse must not show its label. */
  readonly labelIsAnswer?: boolean;
  /** Of a card that holds only a part of its passage. */
  readonly partOf?: PartNumber & { readonly card: string };
  readonly copies: number;
  readonly front: Frame;
  readonly back: Frame;
  /** Cards with the same `backId` share one `back`. */
  readonly backId: string;
  /** Of a card that is read on both sides: what backs each of them when they are printed apart. */
  readonly cover?: Pick<Card, 'back' | 'backId'>;
}

export interface Family {
  readonly regular: Font;
  readonly italic: Font;
  readonly bold: Font;
}

/** A deck's identity, for what goes with its cards: the box, the rulebook and the site. */
export interface Look {
  /** The ground of the backs, on which `accent` reads. A deck's `colour` may make it pale. */
  readonly dark: Colour;
  readonly accent: Colour;
  /** A pale tint to set text on. */
  readonly paper: Colour;
  readonly display: Font;
  readonly body: Font;
  readonly sans: Font;
  /** The deck's language and direction, and its fonts to fall back on. Give it to every span. */
  readonly writing: Writing;
  /** Square, and made to stand on `dark`. */
  readonly emblem: ArtSymbol;
  /** Shown in the emblem's place, in a deck that has one. */
  readonly logo?: Logo;
  /** For running text, in a deck that gives a `font`. */
  readonly family?: Family;
  /** By its path in the deck's folder. Throws a `refusal` if it cannot be used. */
  picture(path: string): Bitmap | ArtSymbol;
  /** A rectangle of any size in `dark`, with the pattern of the backs. */
  panel(width: number, height: number): Frame;
  /** A category's emblem, square, by the name that the content gives it. */
  symbol(name: string, colour: Colour): ArtSymbol | undefined;
}
