import type { Say } from '../../core/messages.js';
import { contrast, inkOn, READABLE_CONTRAST, readableOn, WHITE } from '../../layout/colour.js';
import type { InkStyle, Look } from '../../layout/faces.js';
import type { Colour, Frame } from '../../layout/frame.js';

export interface BoxDesign {
  readonly look: Look;
  /** `full` by default. A saving box is the colour of its card. */
  readonly ink?: InkStyle;
  readonly back: Frame;
  /** Up to three are shown fanned beside the back. */
  readonly fronts?: readonly Frame[];
  readonly title: string;
  readonly subtitle?: string;
  readonly blurb?: string;
  /** A translation's credit, which has a card in the box too. */
  readonly notice?: string;
  /** An address, printed as a QR code. */
  readonly site?: string;
  /** Every copy counts. */
  readonly cards: number;
  /** The quick-reference cards that go in with them. */
  readonly references: number;
  readonly say: Say;
}

export interface Palette {
  readonly ground: Colour;
  readonly lettering: Colour;
  readonly accent: Colour;
  /** For the words on the back. */
  readonly plate: Colour;
  /** Reads on `plate`. */
  readonly ink: Colour;
}

export function paletteOf({ look, ink: style }: BoxDesign): Palette {
  const plate = style === 'saving' ? WHITE : look.paper;
  const ink = contrast(look.dark, plate) >= READABLE_CONTRAST ? look.dark : readableOn(look.accent, plate);
  if (style === 'saving') return { ground: WHITE, lettering: ink, accent: look.accent, plate, ink };
  return { ground: look.dark, lettering: inkOn(look.dark), accent: look.accent, plate, ink };
}
