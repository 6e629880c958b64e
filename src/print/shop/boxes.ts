// A box for a shop to make: its panels with bleed and, where the shop's template is known, the whole picture.
import type { CardSize } from '../../core/card-size.js';
import { wrongCall } from '../../core/error.js';
import type { Problem } from '../../core/problem.js';
import { WHITE } from '../../layout/colour.js';
import type { Colour, Frame, FrameItem, Rect } from '../../layout/frame.js';
import { inset, place, rectPath, translation } from '../../layout/shapes.js';
import { MM, type Size } from '../../layout/sizes.js';
import { at } from '../../rules/lists.js';
import type { BoxDesign } from '../box/design.js';
import type { BoxSize, PanelName } from '../box/net.js';
import { Panels, type Tagline } from '../box/panels.js';
import { DEFAULT_THICKNESS, insideFor, sharedAmong, standing, taglineOf } from '../box.js';
import { type Target, VENDOR_PIXEL, VENDORS } from '../vendors.js';
import { inMillimetres } from './box-size.js';
import { BOX_TEMPLATES, type BoxTemplate } from './box-templates.js';

export interface ShopBoxes {
  /** Absent when none of the shop's is known for these cards. The box is then as given, or sized for their stack. */
  readonly template?: BoxTemplate;
  /** In points. It is the same for every box. */
  readonly size: BoxSize;
  /** What lies behind every panel's pattern. */
  readonly ground: Colour;
  /** How many cards each box holds. */
  readonly counts: readonly number[];
  /** Each with its bleed. What differs from box to box is numbered: `front-2`. */
  readonly panels: readonly (readonly [name: string, frame: Frame])[];
  /** For the template, if there is one: `whole-box`, numbered likewise. */
  readonly wholes: readonly (readonly [name: string, frame: Frame])[];
  readonly problems: ReadonlyMap<string, Problem>;
}

export interface Contents {
  readonly cardSize: CardSize;
  /** The room that a booklet takes in the first box, in cards. */
  readonly booklet: number;
  /** Of one card, in millimetres. */
  readonly thickness?: number;
  /** Of the box, if it is not to be chosen. */
  readonly given?: BoxSize;
}

/** The fewest equal boxes that hold it all, and the smallest such. */
export function planShopBoxes(design: BoxDesign, target: Target, contents: Contents): ShopBoxes {
  const { cardSize, booklet, thickness = DEFAULT_THICKNESS, given } = contents;
  const card = standing(design.back);
  if (given) checkRoom(given, card);
  const total = design.cards + design.references + (design.notice ? 1 : 0) + booklet;
  const templates = given ? undefined : BOX_TEMPLATES[target]?.[cardSize];
  // Left to itself, a box is no deeper than it is wide.
  const most = templates?.at(-1)?.holds ?? Math.floor((given?.depth ?? card.width) / (thickness * MM) + 1e-6);
  const shares = sharedAmong(total, Math.ceil(total / most));
  const fullest = at(shares, 0);
  if (fullest <= booklet) {
    throw wrongCall('The box is too shallow for the booklet and cards.', 'Look over --box-size and --thickness.');
  }
  const template = templates?.find(({ holds }) => holds >= fullest);
  const size = given ?? (template ? sizeOf(template) : insideFor(card, fullest * thickness * MM));
  const counts = shares.map((share, box) => (box === 0 ? share - booklet : share));

  const painter = new BoxPainter(design, size, VENDORS[target].bleed);
  const taglines = counts.map((count, box) => taglineOf(design, box + 1, counts.length, count));
  const forEachBox = (name: string, draw: (tagline: Tagline) => Frame): [string, Frame][] =>
    taglines.map((tagline, box) => [counts.length > 1 ? `${name}-${box + 1}` : name, draw(tagline)]);
  const tagline = taglineOf(design, 1, 1, total);
  const panels = [
    ...forEachBox('front', (own) => painter.alone('front', own)),
    ...(['back', 'left', 'right'] as const).map((name) => [name, painter.alone(name, tagline)] as const),
    // A lid is drawn upside down, as it lies on a flat box. On its own it is upright, like the base.
    ...['top', 'bottom'].map((name) => [name, painter.alone('base', tagline)] as const),
  ];
  const wholes = template ? forEachBox('whole-box', (own) => painter.onTemplate(template, own)) : [];
  const { palette, lettering } = painter.panels;
  return { template, size, ground: palette.ground, counts, panels, wholes, problems: lettering.problems };
}

function checkRoom(box: BoxSize, card: Size): void {
  if (box.width > card.width && box.height > card.height) return;
  const [own, cards] = [inMillimetres(box.width, box.height), inMillimetres(card.width, card.height)];
  const hint = 'Give the width, then the height, then the depth. A box opens at its short end.';
  throw wrongCall(`Cards of ${cards} do not go in a box of ${own}.`, hint);
}

function sizeOf({ box: [width, height, depth] }: BoxTemplate): BoxSize {
  return { width: width * VENDOR_PIXEL, height: height * VENDOR_PIXEL, depth: depth * VENDOR_PIXEL };
}

function filled(box: Rect, fill: Colour): FrameItem {
  return { kind: 'shape', path: rectPath(box), fill };
}

class BoxPainter {
  readonly panels: Panels;

  constructor(
    private readonly design: BoxDesign,
    private readonly size: BoxSize,
    private readonly bleed: number,
  ) {
    this.panels = new Panels(design, size.width);
  }

  alone(name: PanelName, tagline: Tagline): Frame {
    const items = [...this.beneath(name, 0, 0), this.at(name, 0, 0, tagline)];
    return { ...this.sizeOfPanel(name), bleed: this.bleed, items };
  }

  /** The ground runs over all of it, but for the two flaps that are glued: glue holds badly on ink. */
  onTemplate({ picture, corner }: BoxTemplate, tagline: Tagline): Frame {
    const { width, height, depth } = this.size;
    const whole = { x: 0, y: 0, width: picture[0] * VENDOR_PIXEL, height: picture[1] * VENDOR_PIXEL };
    const [x, y] = [corner[0] * VENDOR_PIXEL, corner[1] * VENDOR_PIXEL];
    const front = x + width + depth;
    const places: [PanelName, number, number][] = [
      ['left', x - depth, y],
      ['back', x, y],
      ['right', x + width, y],
      ['front', front, y],
      // Both hang from the back, so both lie upside down, to be read from the front.
      ['lid', x, y - depth],
      ['lid', x, y + height],
    ];
    const items = [
      filled(whole, this.panels.palette.ground),
      ...places.flatMap((each) => this.beneath(...each)),
      filled({ ...whole, x: front + width + this.bleed }, WHITE),
      filled({ ...whole, x: front + this.bleed, y: y + height + this.bleed }, WHITE),
      ...places.map((each) => this.at(...each, tagline)),
    ];
    return { width: whole.width, height: whole.height, items };
  }

  /** A panel's bleed. A pattern is laid from its middle, so a larger one carries on from the panel's own. */
  private beneath(name: PanelName, x: number, y: number): FrameItem[] {
    const outer = inset({ x, y, ...this.sizeOfPanel(name) }, -this.bleed);
    const pattern = place(this.design.look.panel(outer.width, outer.height), translation(outer.x, outer.y));
    return [filled(outer, this.panels.palette.ground), ...(this.design.ink === 'saving' ? [] : [pattern])];
  }

  private at(name: PanelName, x: number, y: number, tagline: Tagline): FrameItem {
    const size = this.sizeOfPanel(name);
    const items = this.panels.draw(name, size, tagline);
    return { kind: 'group', transform: translation(x, y), clip: rectPath({ x: 0, y: 0, ...size }), items };
  }

  private sizeOfPanel(name: PanelName): Size {
    const { width, height, depth } = this.size;
    if (name === 'left' || name === 'right') return { width: depth, height };
    return { width, height: name === 'front' || name === 'back' ? height : depth };
  }
}
