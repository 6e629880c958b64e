// What is printed on each side of a box.
import { inkOn, readableOn, WHITE } from '../../layout/colour.js';
import type { DeckLook } from '../../layout/faces.js';
import { type Font, missingCharacters } from '../../layout/fonts.js';
import type { Frame, FrameItem, Matrix, Rect } from '../../layout/frame.js';
import { type FitOptions, fitText, type Span } from '../../layout/paragraph.js';
import { fitInto, inset, linePath, multiply, place, rectPath, rotation, translation } from '../../layout/shapes.js';
import type { Size } from '../../layout/sizes.js';
import { stroked } from '../drawing.js';
import { qrCode } from '../qr.js';
import { NOTCH_DEPTH, type PanelName } from './net.js';

export interface BoxDesign {
  readonly look: DeckLook;
  readonly back: Frame;
  /** Up to three are shown fanned beside the back. */
  readonly fronts?: readonly Frame[];
  readonly title: string;
  readonly subtitle?: string;
  readonly blurb?: string;
  /** A line each. */
  readonly contents?: readonly string[];
  /** An address, printed as a QR code. */
  readonly site?: string;
}

/** The width that the panels are designed at. A box of another width scales them. */
const DESIGN_WIDTH = 186;
const SMALLEST_TYPE = 6;
const QR_SIZE = 52;

export class Panels {
  /** What did not fit, and so was left off. */
  readonly omitted = new Set<string>();
  private readonly look: DeckLook;
  private readonly scale: number;

  constructor(
    private readonly design: BoxDesign,
    boxWidth: number,
  ) {
    this.look = design.look;
    this.scale = boxWidth / DESIGN_WIDTH;
  }

  /** In the panel's own coordinates. `tagline` says how many cards the box holds, or which of several it is. */
  draw(name: PanelName, size: Size, tagline: string): FrameItem[] {
    const { width, height } = size;
    const scaled = { x: 0, y: 0, width: width / this.scale, height: height / this.scale };
    const upright = (items: FrameItem[], turn: Matrix = translation(0, 0)): FrameItem[] => [
      place(this.look.panel(width, height), translation(0, 0)),
      { kind: 'group', transform: multiply(turn, [this.scale, 0, 0, this.scale, 0, 0]), items },
    ];
    const lying = { ...scaled, width: scaled.height, height: scaled.width };
    switch (name) {
      case 'front':
        return upright(this.front(scaled, tagline));
      case 'back':
        return upright(this.back(scaled));
      case 'left':
      case 'right':
        return upright(this.spine(lying, true), [0, 1, -1, 0, width, 0]);
      case 'lid':
        return upright(this.spine(scaled, false), rotation(180, width / 2, height / 2));
      case 'base':
        return upright(this.spine(scaled, false));
    }
  }

  private front(whole: Rect, tagline: string): FrameItem[] {
    const { look, design } = this;
    const notch = NOTCH_DEPTH / this.scale;
    const frame = { x: 10, y: notch + 5, width: whole.width - 20, height: whole.height - notch - 15 };
    const row = (from: number, to: number): Rect => ({
      x: frame.x + 12,
      y: frame.y + from * frame.height,
      width: frame.width - 24,
      height: (to - from) * frame.height,
    });
    const [light, accent] = [inkOn(look.dark), readableOn(look.accent, look.dark)];
    const rule = row(0.715, 0.715);
    const subtitle = { text: design.subtitle ?? '', font: look.body, fill: light };
    const count = { text: tagline.toUpperCase(), font: look.sans, fill: accent, tracking: 0.08 };
    return [
      { kind: 'shape', path: rectPath(frame, 6), fill: look.dark, stroke: { colour: look.accent, width: 1.4 } },
      stroked(rectPath(inset(frame, 3.2), 3.5), 0.45, { colour: look.accent }),
      this.emblem(row(0.075, 0.455)),
      ...this.text('title', [this.title()], row(0.5, 0.68), { size: 24, minSize: 8, leading: 1.08 }),
      stroked(linePath(whole.width / 2 - 16, rule.y, whole.width / 2 + 16, rule.y), 0.7, { colour: look.accent }),
      ...this.text('subtitle', [subtitle], row(0.745, 0.87), { size: 11, leading: 1.15 }),
      ...this.text('card count', [count], row(0.9, 0.945), { size: 7.5 }),
    ];
  }

  private back(whole: Rect): FrameItem[] {
    const { look, design } = this;
    const ink = readableOn(look.dark, look.paper);
    const worded = design.blurb || design.contents?.length || design.site;
    if (!worded) return this.fan({ ...inset(whole, 12), y: whole.height * 0.25, height: whole.height * 0.5 });

    const plateTop = whole.height * (design.blurb ? 0.44 : 0.66);
    const plate = { x: 10, y: plateTop, width: whole.width - 20, height: whole.height - plateTop - 10 };
    const inner = inset(plate, 9);
    const footTop = design.contents?.length || design.site ? plate.y + plate.height - QR_SIZE - 8 : undefined;
    const above = { ...inner, height: footTop ? footTop - inner.y - 6 : inner.height };
    const items: FrameItem[] = [
      ...this.fan({ x: 12, y: 11, width: whole.width - 24, height: plateTop - 20 }),
      { kind: 'shape', path: rectPath(plate, 5), fill: look.paper, stroke: { colour: look.accent, width: 1 } },
      ...this.text('blurb', [{ text: design.blurb ?? '', font: look.body, fill: ink }], above, { size: 10 }),
    ];
    if (!footTop) return items;

    const code = design.site ? qrCode(design.site, inner.x + inner.width - QR_SIZE + 4, footTop + 3, QR_SIZE) : [];
    if (!code) this.omitted.add('QR code');
    const list = { ...inner, y: footTop + 5, width: inner.width - (code?.length ? QR_SIZE : 0), height: QR_SIZE - 5 };
    const lines = { text: design.contents?.join('\n') ?? '', font: look.sans, fill: ink };
    const align = code?.length ? 'left' : 'centre';
    if (design.blurb) {
      items.push(stroked(linePath(inner.x, footTop, inner.x + inner.width, footTop), 0.5, { colour: look.accent }));
    }
    return [...items, ...this.text('contents', [lines], list, { size: 8, leading: 1.25, align }), ...(code ?? [])];
  }

  /** Cards held as a hand, the back first. */
  private fan(box: Rect): FrameItem[] {
    const faces = [this.design.back, ...(this.design.fronts ?? []).slice(0, 3)];
    const card = { x: 0, y: 0, width: this.design.back.width, height: this.design.back.height };
    const height = Math.min(box.height * (faces.length > 1 ? 0.9 : 1), box.width * (faces.length > 1 ? 0.56 : 1));
    const middle = fitInto(card, { ...box, y: box.y + (box.height - height) * 0.2, height });
    const outline = rectPath(card, 10);
    return faces.map((face, index) => {
      const turn = rotation((index - (faces.length - 1) / 2) * 11, box.x + box.width / 2, box.y + 2 * height);
      const blank: FrameItem = { kind: 'shape', path: outline, fill: WHITE };
      const items: FrameItem[] = [
        { kind: 'group', clip: outline, items: [blank, ...face.items] },
        stroked(outline, 1.2, { colour: this.look.dark }),
      ];
      return { kind: 'group', transform: multiply(turn, middle), items };
    });
  }

  /** A narrow side, lying down. One too shallow for the title keeps just the pattern. */
  private spine(whole: Rect, withEmblems: boolean): FrameItem[] {
    const { look } = this;
    const height = Math.min(whole.height - 14, 46);
    const framed = height >= 18;
    const plate = { x: 10, y: (whole.height - height) / 2, width: whole.width - 20, height };
    const side = withEmblems && framed ? Math.min(height - 8, 28) : 0;
    const words = framed ? inset(plate, 5) : inset(whole, 4);
    const between = { ...words, x: words.x + side + 6, width: words.width - 2 * side - 12 };
    const fitted = fitText([this.title()], between, { size: 17, minSize: SMALLEST_TYPE, leading: 1.08 });
    if (!fitted) return [];
    if (!framed) return [...fitted.runs];
    const emblems = side ? [words.x + 2, words.x + words.width - side - 2] : [];
    return [
      { kind: 'shape', path: rectPath(plate, 4), fill: look.dark, stroke: { colour: look.accent, width: 0.8 } },
      ...emblems.map((x) => this.emblem({ ...plate, x, width: side })),
      ...fitted.runs,
    ];
  }

  private title(): Span {
    const { title } = this.design;
    const font: Font = missingCharacters(this.look.display, title).length > 0 ? this.look.body : this.look.display;
    return { text: title, font, fill: inkOn(this.look.dark) };
  }

  private emblem(box: Rect): FrameItem {
    return { kind: 'symbol', symbol: this.look.emblem, transform: fitInto(this.look.emblem.bounds, box) };
  }

  private text(what: string, spans: readonly Span[], box: Rect, options: FitOptions): readonly FrameItem[] {
    if (spans.every(({ text }) => text.trim() === '')) return [];
    const drawable = spans.every(({ font, text }) => missingCharacters(font, text).length === 0);
    const fitted = drawable && fitText(spans, box, { minSize: SMALLEST_TYPE / Math.min(1, this.scale), ...options });
    if (!fitted) this.omitted.add(what);
    return fitted ? fitted.runs : [];
  }
}
