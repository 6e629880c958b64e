// What is printed on each side of a box.
import type { Say } from '../../core/messages.js';
import type { Problem } from '../../core/problem.js';
import { directionOfText } from '../../layout/bidi.js';
import { BLACK, contrast, inkOn, READABLE_CONTRAST, readableOn, WHITE } from '../../layout/colour.js';
import type { InkStyle, Look } from '../../layout/faces.js';
import { bundledFont } from '../../layout/fonts.js';
import type { Colour, Frame, FrameItem, Matrix, Rect } from '../../layout/frame.js';
import { breakLines, type FitOptions, fitText, roomFor, type Span, textLine } from '../../layout/paragraph.js';
import { missingLetter } from '../../layout/scripts.js';
import {
  ellipsePath,
  fitInto,
  inset,
  linePath,
  mirroredIn,
  multiply,
  place,
  rectPath,
  rotation,
  translation,
} from '../../layout/shapes.js';
import type { Size } from '../../layout/sizes.js';
import { missingCharacters } from '../../layout/words.js';
import { PLAIN_FONT, stroked } from '../drawing.js';
import { qrCode } from '../qr.js';
import { NOTCH_DEPTH, type PanelName } from './net.js';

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

/** The message that says how many cards a box holds, or which of several it is. */
export interface Tagline {
  readonly key: string;
  readonly values: Readonly<Record<string, number>>;
}

/** The width that the panels are designed at. A box of another width scales them. */
const DESIGN_WIDTH = 186;
const SMALLEST_TYPE = 6;
const SMALLEST_FAN = 36;
const QR_SIZE = 52;
const BLURB = { size: 9.5, leading: 1.18, mostLines: 7 };
/** A side at least this deep has room for the emblem above the title. */
const DEEP_SIDE = 105;

interface Palette {
  readonly ground: Colour;
  readonly lettering: Colour;
  readonly accent: Colour;
  /** For the words on the back. */
  readonly plate: Colour;
  /** Reads on `plate`. */
  readonly ink: Colour;
}

function paletteOf({ look, ink: style }: BoxDesign): Palette {
  const plate = style === 'saving' ? WHITE : look.paper;
  const ink = contrast(look.dark, plate) >= READABLE_CONTRAST ? look.dark : readableOn(look.accent, plate);
  if (style === 'saving') return { ground: WHITE, lettering: ink, accent: look.accent, plate, ink };
  return { ground: look.dark, lettering: inkOn(look.dark), accent: look.accent, plate, ink };
}

export class Panels {
  /** With what could not be shown, by its field of deck.yaml or the key of its message. */
  readonly problems: Map<string, Problem> = new Map();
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
        return patterned(this.back(whole));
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
    const steps = this.plain(this.design.say('box.instructions', values));
    const { direction } = this.look.writing;
    // Steps that are still English in a Hebrew deck start at their own side.
    const align = directionOfText(steps.text, direction) === direction ? 'left' : 'right';
    return this.text('box.instructions', [steps], inset(box, 2), { size: 8, minSize: 6, align, valign: 'bottom' });
  }

  /** The word for a flap, centred on a point. */
  glue(x: number, y: number): FrameItem[] {
    const word = this.plain(this.design.say('box.glue'));
    return this.hasLetters('box.glue', [word])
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
    const count = this.capitals(design.say(tagline.key, tagline.values), readableOn(palette.accent, palette.ground));
    return [
      ...this.frame(frame),
      ...this.emblem(row(0.06, 0.49)),
      ...this.text('title', [this.title()], row(0.53, 0.7), { size: 26, minSize: 8, leading: 1.02 }),
      stroked(linePath(whole.width / 2 - 16, rule, whole.width / 2 + 16, rule), 0.7, { colour: palette.accent }),
      ...this.text('subtitle', [subtitle], row(0.76, 0.87), { size: 11, leading: 1.15 }),
      ...this.text(tagline.key, [count], row(0.9, 0.945), { size: 7.5 }),
    ];
  }

  /** A plate as tall as its words need, and a fan of cards in the room above it. */
  private back(whole: Rect): FrameItem[] {
    const { look, design, palette } = this;
    const [x, width] = [19, whole.width - 38];
    const blurb = [{ text: design.blurb ?? '', font: look.body, fill: palette.ink, writing: look.writing }];
    const lines = design.blurb ? Math.min(breakLines(blurb, BLURB.size, width).length, BLURB.mostLines) : 0;
    const blurbHeight = lines && lines * BLURB.size * roomFor(blurb, BLURB.leading).leading + 13;
    const footHeight = design.site ? QR_SIZE + 4 : 21;
    const notice = this.notice(width, whole.height - 20 - blurbHeight - footHeight);
    const footTop = whole.height - 10 - footHeight - notice.height;
    const height = blurbHeight + footHeight + notice.height;
    const plate = { x: 10, y: footTop - blurbHeight, width: whole.width - 20, height };
    const above = { x: 9, y: 10, width: whole.width - 18, height: plate.y - 18 };
    const items = above.height >= SMALLEST_FAN ? this.fan(above) : [];
    const stroke = { colour: palette.accent, width: 1 };
    items.push({ kind: 'shape', path: rectPath(plate, 5), fill: palette.plate, stroke });
    items.push(...this.text('blurb', blurb, { x, y: plate.y + 6, width, height: blurbHeight - 13 }, BLURB));
    if (lines) items.push(stroked(linePath(x, footTop, x + width, footTop), 0.5, { colour: palette.accent }));
    const smallPrint = { x, y: footTop + footHeight, width, height: notice.height - 5 };
    items.push(...this.text('notice', notice.spans, smallPrint, this.smallPrint));
    return [...items, ...this.foot({ x, y: footTop + 2, width, height: footHeight - 4 })];
  }

  /** The notice with the height that it takes. One too long for the room is left to its card, and the box says so. */
  private notice(width: number, room: number): { spans: Span[]; height: number } {
    const { size, leading } = this.smallPrint;
    const set = (text: string): { spans: Span[]; height: number } => {
      const spans = [{ text, font: this.look.body, fill: this.palette.ink, writing: this.look.writing }];
      return {
        spans,
        height: text ? breakLines(spans, size, width).length * size * roomFor(spans, leading).leading + 8 : 0,
      };
    };
    const whole = set(this.design.notice ?? '');
    return whole.height <= room ? whole : set(this.design.say('notice.elsewhere'));
  }

  private get smallPrint(): { size: number; leading: number } {
    return { size: SMALLEST_TYPE / Math.min(1, this.scale), leading: 1.12 };
  }

  private foot(box: Rect): readonly FrameItem[] {
    const { site, cards, references, say } = this.design;
    const placed = (part: Rect): Rect => (this.isRightToLeft ? mirroredIn(box, part) : part);
    const { x } = placed({ ...box, x: box.x + box.width - QR_SIZE + 4, width: QR_SIZE });
    const code = site ? qrCode(site, x, box.y, QR_SIZE) : [];
    if (!code) this.problems.set('site', tooLong('site'));
    const contents = say('box.contents', { cards, references });
    const words = this.capitals(site ? contents : contents.replaceAll('\n', ' · '), this.palette.ink);
    if (!code?.length) return this.text('box.contents', [words], box, { size: 7.5 });
    const beside = placed({ ...box, width: box.width - QR_SIZE });
    return [...this.text('box.contents', [words], beside, { size: 7.5, leading: 1.5, align: 'left' }), ...code];
  }

  /** Cards held as a hand, the back first. */
  private fan(box: Rect): FrameItem[] {
    const faces = [this.design.back, ...(this.design.fronts ?? []).slice(0, 3)];
    const card = { x: 0, y: 0, width: this.design.back.width, height: this.design.back.height };
    const height = Math.min(box.height * 0.9, box.width * 0.64);
    const top = box.y + (box.height - 1.08 * height) / 2;
    const middle = fitInto(card, { ...box, y: top, height });
    const outline = rectPath(card, 10);
    return faces.map((face, index) => {
      const turn = rotation((index - (faces.length - 1) / 2) * 10, box.x + box.width / 2, top + 1.65 * height);
      const blank: FrameItem = { kind: 'shape', path: outline, fill: WHITE };
      const items: FrameItem[] = [
        { kind: 'group', clip: outline, items: [blank, ...face.items] },
        stroked(outline, 1.2, { colour: this.palette.ink }),
      ];
      return { kind: 'group', transform: multiply(turn, middle), items };
    });
  }

  private deepSide(whole: Rect): FrameItem[] {
    const frame = inset(whole, 10);
    const row = rowsOf(frame);
    const title = fitText([this.title()], row(0.58, 0.84), { size: 22, minSize: SMALLEST_TYPE, leading: 1.08 });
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
    const fitted = fitText([this.title()], between, { size: 20, minSize: SMALLEST_TYPE, leading: 1.08 });
    if (!fitted) return [];
    if (!framed) return [...fitted.runs];
    const emblems = side ? [words.x + 2, words.x + words.width - side - 2] : [];
    const { ground, accent } = this.palette;
    return [
      { kind: 'shape', path: rectPath(plate, 4), fill: ground, stroke: { colour: accent, width: 0.8 } },
      ...emblems.flatMap((x) => this.emblem({ ...plate, x, width: side })),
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

  private capitals(text: string, fill: Colour): Span {
    const { sans, writing } = this.look;
    return { text: writing.capitals(text), font: sans, fill, writing, tracking: 0.08 };
  }

  /** In the font of the sheet's margin. */
  private plain(text: string): Span {
    return { text, font: bundledFont(PLAIN_FONT), fill: BLACK, writing: this.look.writing };
  }

  private title(): Span {
    const { display, writing } = this.look;
    return { text: this.design.title, font: display, fill: this.palette.lettering, writing };
  }

  /** It is made to stand on the deck's dark colour, so a saving box gives it a disc of that. */
  private emblem(box: Rect): FrameItem[] {
    const { emblem, dark } = this.look;
    const side = Math.min(box.width, box.height);
    const disc = { x: box.x + (box.width - side) / 2, y: box.y + (box.height - side) / 2, width: side, height: side };
    const saving = this.design.ink === 'saving';
    const transform = fitInto(emblem.bounds, inset(disc, saving ? side / 25 : 0));
    const art: FrameItem = { kind: 'symbol', symbol: emblem, transform };
    return saving ? [{ kind: 'shape', path: ellipsePath(disc), fill: dark }, art] : [art];
  }

  private text(field: string, spans: readonly Span[], box: Rect, options: FitOptions): readonly FrameItem[] {
    if (spans.every(({ text }) => text.trim() === '') || !this.hasLetters(field, spans)) return [];
    const fitted = fitText(spans, box, { minSize: SMALLEST_TYPE / Math.min(1, this.scale), ...options });
    if (!fitted) this.problems.set(field, tooLong(field));
    return fitted?.runs ?? [];
  }

  private hasLetters(field: string, spans: readonly Span[]): boolean {
    const [letter] = missingCharacters(spans);
    if (letter === undefined) return true;
    this.problems.set(field, missingLetter(letter, this.look.writing.language, `, which is in the ${nameOf(field)}`));
    return false;
  }
}

function tooLong(field: string): Problem {
  return { code: 'text-too-long', message: `The ${nameOf(field)} is too long for the box.`, hint: 'Shorten it.' };
}

function nameOf(field: string): string {
  return field.startsWith('box.') ? `message ${field}` : field;
}

/** Bands across a frame, from one share of its height to another. */
function rowsOf({ x, y, width, height }: Rect): (from: number, to: number) => Rect {
  return (from, to) => ({ x: x + 14, y: y + from * height, width: width - 28, height: (to - from) * height });
}
