// A box for a shop to make: its panels with bleed and, where the shop's template is known, the whole picture.
import type { CardSize } from '../../core/card-size.js';
import type { Problem } from '../../core/problem.js';
import { WHITE } from '../../layout/colour.js';
import type { Colour, Frame, FrameItem, Rect } from '../../layout/frame.js';
import { inset, place, rectPath, translation } from '../../layout/shapes.js';
import { MM, type Size } from '../../layout/sizes.js';
import type { BoxDesign } from '../box/design.js';
import type { BoxSize, PanelName } from '../box/net.js';
import { Panels, type Tagline } from '../box/panels.js';
import { DEFAULT_THICKNESS, insideFor, sharedAmong, standing, taglineOf } from '../box.js';
import { type Target, VENDOR_PIXEL, VENDORS } from '../vendors.js';
import { BOX_TEMPLATES, type BoxTemplate } from './box-templates.js';

export interface ShopBoxes {
  /** Absent when none of the shop's is known for these cards. The box is then sized for their stack. */
  readonly template?: BoxTemplate;
  /** In points. It is the same for every box. */
  readonly size: BoxSize;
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
}

/** The fewest equal boxes that hold it all, and the smallest such. */
export function planShopBoxes(design: BoxDesign, target: Target, contents: Contents): ShopBoxes {
  const { cardSize, booklet, thickness = DEFAULT_THICKNESS } = contents;
  const total = design.cards + design.references + (design.notice ? 1 : 0) + booklet;
  const templates = BOX_TEMPLATES[target]?.[cardSize];
  const most = templates?.at(-1)?.holds ?? Math.floor(standing(design.back).width / (thickness * MM));
  const shares = sharedAmong(total, Math.ceil(total / most));
  const fullest = Math.max(...shares);
  const template = templates?.find(({ holds }) => holds >= fullest);
  const size = template ? sizeOf(template) : insideFor(design.back, fullest * thickness * MM);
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
  return { template, size, counts, panels, wholes, problems: painter.panels.lettering.problems };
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
    const { bleed } = this;
    const size = this.sizeOfPanel(name);
    const outer = inset({ x: 0, y: 0, ...size }, -bleed);
    // A pattern is laid from its middle, so a larger one carries on from the panel's own.
    const pattern = place(this.design.look.panel(outer.width, outer.height), translation(outer.x, outer.y));
    const beneath = [filled(outer, this.panels.palette.ground), ...(this.design.ink === 'saving' ? [] : [pattern])];
    return { ...size, bleed, items: [...beneath, this.at(name, 0, 0, tagline)] };
  }

  /** The ground runs over all of it, but for the two flaps that are glued: glue holds badly on ink. */
  onTemplate({ picture, corner }: BoxTemplate, tagline: Tagline): Frame {
    const { width, height, depth } = this.size;
    const whole = { x: 0, y: 0, width: picture[0] * VENDOR_PIXEL, height: picture[1] * VENDOR_PIXEL };
    const [x, y] = [corner[0] * VENDOR_PIXEL, corner[1] * VENDOR_PIXEL];
    const front = x + width + depth;
    const items = [
      filled(whole, this.panels.palette.ground),
      filled({ ...whole, x: front + width + this.bleed }, WHITE),
      filled({ ...whole, x: front + this.bleed, y: y + height + this.bleed }, WHITE),
      this.at('left', x - depth, y, tagline),
      this.at('back', x, y, tagline),
      this.at('right', x + width, y, tagline),
      this.at('front', front, y, tagline),
      // Both hang from the back, so both lie upside down, to be read from the front.
      this.at('lid', x, y - depth, tagline),
      this.at('lid', x, y + height, tagline),
    ];
    return { width: whole.width, height: whole.height, items };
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
