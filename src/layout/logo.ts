// A deck's logo: its empty margins cut off, and a plate under it wherever it would be lost against the ground.
import { contrast, parseColour, WHITE } from './colour.js';
import type { ArtSymbol, Colour, FrameItem, Rect } from './frame.js';
import { type Bitmap, placePicture, sizeOf } from './picture.js';
import { inset, rectPath } from './shapes.js';
import type { Size } from './sizes.js';

/** What a logo's pixels say of it. */
export interface LogoSurvey {
  /** What is left without its empty margins, in shares of the whole. */
  readonly ink: Rect;
  /** Samples of its colours where they meet the ground. None if it brings a ground of its own. */
  readonly rim: readonly Colour[];
  /** That ground, if it is one flat colour. */
  readonly backdrop?: Colour;
}

/** Of the side of a square as large as the logo. */
const PADDING = 0.11;
/** Less contrast than this looks faint, and colours nearer than this (in RGB) cannot be told apart. */
const [FAINT, ALIKE] = [2.6, 75];
/** The share of its rim that a logo may lose, as to a speck. */
const NEGLIGIBLE = 0.02;
const [CHARCOAL, GREY] = [parseColour('#1c1c1c'), parseColour('#8c8c8c')];

export function colourDistance({ rgb: a }: Colour, { rgb: b }: Colour): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

export class Logo {
  /** The size of its plate. Only its shape matters. */
  readonly size: Size;
  /** In the picture's own units: the plate, and how much of the picture shows on it. */
  private readonly plate: Rect;
  private readonly seen: Rect;
  private readonly radius: number;

  constructor(
    private readonly picture: Bitmap | ArtSymbol,
    private readonly survey: LogoSurvey,
    /** The deck's own colour, which is the first choice for a dark plate. */
    private readonly dark: Colour,
  ) {
    const { width, height } = sizeOf(picture);
    const { x, y, width: across, height: down } = survey.ink;
    const ink = { x: x * width, y: y * height, width: across * width, height: down * height };
    const padding = PADDING * Math.sqrt(ink.width * ink.height);
    const margin = Math.min(padding, ink.x, ink.y, width - ink.x - ink.width, height - ink.y - ink.height);
    // No ink would match the picture's own ground on paper, so such a logo has only the margin that its file gives it.
    this.plate = inset(ink, this.isTile ? -margin : -padding);
    this.seen = this.isTile ? this.plate : ink;
    this.radius = this.isTile ? Math.max(margin, padding / 4) / 1.5 : padding / 1.5;
    this.size = { width: this.plate.width, height: this.plate.height };
  }

  /** It is its own plate. */
  private get isTile(): boolean {
    const { rim, backdrop } = this.survey;
    return rim.length === 0 && !(backdrop && colourDistance(backdrop, WHITE) < 8);
  }

  /** As large as it can be in the middle of `box`. An `edge` outlines its plate, as a patterned ground needs. */
  draw(box: Rect, ground: Colour, edge?: Colour): FrameItem[] {
    const scale = Math.min(box.width / this.plate.width, box.height / this.plate.height);
    const left = box.x + box.width / 2 - (this.plate.x + this.plate.width / 2) * scale;
    const top = box.y + box.height / 2 - (this.plate.y + this.plate.height / 2) * scale;
    const placed = ({ x, y, width, height }: Rect): Rect => ({
      x: left + x * scale,
      y: top + y * scale,
      width: width * scale,
      height: height * scale,
    });
    const path = rectPath(placed(this.plate), this.radius * scale);
    const { width, height } = sizeOf(this.picture);
    const seen = placed(this.seen);
    const picture = placePicture(this.picture, placed({ x: 0, y: 0, width, height }), seen);
    const items: FrameItem[] = [{ kind: 'group', clip: this.isTile ? path : rectPath(seen), items: [picture] }];
    if (!this.isTile) items.unshift({ kind: 'shape', path, fill: this.plateOn(ground) });
    return edge ? [...items, { kind: 'shape', path, stroke: { colour: edge, width: 0.7 } }] : items;
  }

  /** The ground itself if the logo shows well on it, and otherwise the plate on which least of it is lost. */
  private plateOn(ground: Colour): Colour {
    const { rim } = this.survey;
    if (rim.length === 0) return WHITE;
    const share = (test: (colour: Colour) => boolean): number => rim.filter(test).length / rim.length;
    const faint = (plate: Colour): number => share((colour) => contrast(colour, plate) < FAINT);
    const lost = (plate: Colour): number => share((colour) => colourDistance(colour, plate) < ALIKE);
    const sound = [ground, WHITE, this.dark, CHARCOAL].find((plate) => faint(plate) <= NEGLIGIBLE);
    if (sound) return sound;
    // A logo of several colours was most likely made for white. Grey is for one that has both white and black.
    const cost = (plate: Colour): number => 20 * lost(plate) + faint(plate) + (plate === WHITE ? 0 : 0.6);
    const best = cost(WHITE) <= cost(CHARCOAL) ? WHITE : CHARCOAL;
    return lost(best) > NEGLIGIBLE && lost(GREY) < lost(best) ? GREY : best;
  }
}
