import { directionOfText } from '../../layout/bidi.js';
import { readableOn } from '../../layout/colour.js';
import type { Look } from '../../layout/faces.js';
import type { FrameItem, Matrix, Rect } from '../../layout/frame.js';
import { fitText, type Span, textLine } from '../../layout/paragraph.js';
import {
  ellipsePath,
  fitInto,
  inset,
  linePath,
  multiply,
  place,
  rectPath,
  rotation,
  translation,
} from '../../layout/shapes.js';
import type { Size } from '../../layout/sizes.js';
import { stroked } from '../drawing.js';
import { BackPanel } from './back.js';
import { type BoxDesign, type Palette, paletteOf } from './design.js';
import { Lettering } from './lettering.js';
import { NOTCH_DEPTH, type PanelName } from './net.js';

/** The message that says how many cards a box holds, or which of several it is. */
export interface Tagline {
  readonly key: string;
  readonly values: Readonly<Record<string, number>>;
}

/** The width that the panels are designed at. A box of another width scales them. */
const DESIGN_WIDTH = 186;
/** A side at least this deep has room for the emblem above the title. */
const DEEP_SIDE = 105;

export class Panels {
  readonly lettering: Lettering;
  readonly palette: Palette;
  private readonly look: Look;
  private readonly scale: number;
  private readonly isRightToLeft: boolean;

  constructor(
    private readonly design: BoxDesign,
    boxWidth: number,
  ) {
    this.look = design.look;
    this.isRightToLeft = design.look.writing.direction === 'rtl';
    this.palette = paletteOf(design);
    this.scale = boxWidth / DESIGN_WIDTH;
    this.lettering = new Lettering(design.look, this.scale);
  }

  /** In the panel's own coordinates. */
  draw(name: PanelName, { width, height }: Size, tagline: Tagline): FrameItem[] {
    const whole = { x: 0, y: 0, width: width / this.scale, height: height / this.scale };
    const lying = { ...whole, width: whole.height, height: whole.width };
    const patterned = (items: FrameItem[], turn: Matrix = translation(0, 0)): FrameItem[] => [
      ...(this.design.ink === 'saving' ? [] : [place(this.look.panel(width, height), translation(0, 0))]),
      { kind: 'group', transform: multiply(turn, [this.scale, 0, 0, this.scale, 0, 0]), items },
    ];
    // A spine reads from top to bottom in either direction.
    const downwards = this.isRightToLeft
      ? multiply(translation(0, height), rotation(-90))
      : multiply(translation(width, 0), rotation(90));
    switch (name) {
      case 'front':
        return patterned(this.front(whole, tagline));
      case 'back':
        return patterned(new BackPanel(this.design, this.palette, this.lettering).draw(whole));
      case 'left':
      case 'right':
        if (whole.width >= DEEP_SIDE) return patterned(this.deepSide(whole));
        return patterned(this.spine(lying, true), downwards);
      case 'lid':
        return patterned(this.end(whole), rotation(180, width / 2, height / 2));
      case 'base':
        return patterned(this.end(whole));
    }
  }

  /** For the waste card beside the box. `height` is that of the stack, in millimetres. */
  instructions(box: Rect, values: { count: number; height: number; halves: boolean }): readonly FrameItem[] {
    const steps = this.lettering.plain(this.design.say('box.instructions', values));
    const { direction } = this.look.writing;
    // Steps that are still English in a Hebrew deck start at their own side.
    const align = directionOfText(steps.text, direction) === direction ? 'left' : 'right';
    return this.lettering.text('box.instructions', [steps], inset(box, 2), {
      size: 8,
      minSize: 6,
      align,
      valign: 'bottom',
    });
  }

  /** The word for a flap, centred on a point. */
  glue(x: number, y: number): FrameItem[] {
    const word = this.lettering.plain(this.design.say('box.glue'));
    return this.lettering.hasLetters('box.glue', [word])
      ? textLine(word.text, { ...word, x, y: y + 2, align: 'centre', size: 8 })
      : [];
  }

  private front(whole: Rect, tagline: Tagline): FrameItem[] {
    const { look, design, palette } = this;
    const notch = NOTCH_DEPTH / this.scale;
    const frame = { x: 10, y: notch + 5, width: whole.width - 20, height: whole.height - notch - 15 };
    const row = rowsOf(frame);
    const rule = row(0.735, 0.735).y;
    const subtitle = { text: design.subtitle ?? '', font: look.body, fill: palette.lettering, writing: look.writing };
    const count = this.lettering.capitals(
      design.say(tagline.key, tagline.values),
      readableOn(palette.accent, palette.ground),
    );
    return [
      ...this.frame(frame),
      ...this.emblem(row(0.06, 0.49)),
      ...this.lettering.text('title', [this.title()], row(0.53, 0.7), {
        size: 26,
        minSize: Math.max(8, this.lettering.minSize),
        leading: 1.02,
      }),
      stroked(linePath(whole.width / 2 - 16, rule, whole.width / 2 + 16, rule), 0.7, { colour: palette.accent }),
      ...this.lettering.text('subtitle', [subtitle], row(0.76, 0.87), { size: 11, leading: 1.15 }),
      ...this.lettering.text(tagline.key, [count], row(0.9, 0.945), { size: 7.5 }),
    ];
  }

  private deepSide(whole: Rect): FrameItem[] {
    const frame = inset(whole, 10);
    const row = rowsOf(frame);
    const title = fitText([this.title()], row(0.58, 0.84), {
      size: 22,
      minSize: this.lettering.minSize,
      leading: 1.08,
    });
    return [...this.frame(frame), ...this.emblem(row(0.17, 0.54)), ...(title?.runs ?? [])];
  }

  private end(whole: Rect): FrameItem[] {
    return whole.height >= DEEP_SIDE ? this.deepSide(whole) : this.spine(whole, false);
  }

  /** A narrow side, lying down. One too shallow for the title keeps just the pattern. */
  private spine(whole: Rect, withEmblems: boolean): FrameItem[] {
    const framed = whole.height >= 32;
    const margin = whole.height >= 56 ? 10 : 7;
    const plate = { x: 10, y: margin, width: whole.width - 20, height: whole.height - 2 * margin };
    const side = withEmblems && framed ? Math.min(plate.height - 8, 40) : 0;
    const words = framed ? inset(plate, 5) : inset(whole, 5.5);
    const between = { ...words, x: words.x + side + 8, width: words.width - 2 * side - 16 };
    const fitted = fitText([this.title()], between, { size: 20, minSize: this.lettering.minSize, leading: 1.08 });
    if (!fitted) return [];
    if (!framed) return [...fitted.runs];
    const emblems = side ? [words.x + 2, words.x + words.width - side - 2] : [];
    const { ground, accent } = this.palette;
    return [
      { kind: 'shape', path: rectPath(plate, 4), fill: ground, stroke: { colour: accent, width: 0.8 } },
      ...emblems.flatMap((x) => this.emblem({ ...plate, x, width: side }, false)),
      ...fitted.runs,
    ];
  }

  private frame(box: Rect): FrameItem[] {
    const { ground, accent } = this.palette;
    return [
      { kind: 'shape', path: rectPath(box, 6), fill: ground, stroke: { colour: accent, width: 1.4 } },
      stroked(rectPath(inset(box, 3.2), 3.5), 0.45, { colour: accent }),
    ];
  }

  private title(): Span {
    const { display, writing } = this.look;
    return { text: this.design.title, font: display, fill: this.palette.lettering, writing };
  }

  /** The logo, or else the emblem. That is made to stand on the deck's dark colour, so a saving box gives it a disc of that. */
  private emblem(box: Rect, hasRoomForLogo: boolean = true): FrameItem[] {
    const { emblem, dark, logo } = this.look;
    if (logo && hasRoomForLogo) return logo.draw(box, this.palette.ground);
    const side = Math.min(box.width, box.height);
    const disc = { x: box.x + (box.width - side) / 2, y: box.y + (box.height - side) / 2, width: side, height: side };
    const saving = this.design.ink === 'saving';
    const transform = fitInto(emblem.bounds, inset(disc, saving ? side / 25 : 0));
    const art: FrameItem = { kind: 'symbol', symbol: emblem, transform };
    return saving ? [{ kind: 'shape', path: ellipsePath(disc), fill: dark }, art] : [art];
  }
}

/** Bands across a frame, from one share of its height to another. */
function rowsOf({ x, y, width, height }: Rect): (from: number, to: number) => Rect {
  return (from, to) => ({ x: x + 14, y: y + from * height, width: width - 28, height: (to - from) * height });
}
