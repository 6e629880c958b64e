import type { CardFormat, DeckLook } from '../faces.js';
import type { Frame, FrameItem, Rect } from '../frame.js';
import { CARD_SIZES } from '../sizes.js';
import type { Context, Design } from './context.js';
import { type Fields, note, type Scope } from './fields.js';
import { drawItem, MAX_ITEMS_A_FACE, type Position } from './items.js';
import { resolveLook } from './look.js';
import { DrawingMemo } from './memo.js';
import { fieldsPrintedOn } from './names.js';
import { type LayoutProblem, own } from './problem.js';
import { SharedStart } from './shared-start.js';
import type { Item } from './types.js';

interface Face {
  readonly frames: DrawingMemo<Frame>;
  readonly layers: readonly Layer[];
  readonly start: SharedStart;
  /** The fields whose words it prints. */
  readonly printed: ReadonlySet<string>;
}

/** One of a face's outermost items. */
interface Layer {
  readonly item: Item;
  readonly position: Position;
  readonly drawings: DrawingMemo<FrameItem[]>;
}

/** Draws the faces of one deck in one format. */
export class Painter {
  /** Each problem once, however many cards meet it. */
  readonly problems: Map<string, LayoutProblem> = new Map();
  private readonly faces = new Map<string, Face>();
  private readonly context: Context;
  private readonly card: Rect;

  constructor(design: Design, format: CardFormat, deck: Fields) {
    const { width, height } = format.size;
    // A larger card gets larger type and art. A narrower one keeps them, and its boxes close up.
    const scale = Math.max(1, Math.min(width / CARD_SIZES.poker.width, height / CARD_SIZES.poker.height));
    const values = { saving: format.ink === 'saving', asking: false };
    const scope: Scope = { fields: deck, outer: { fields: { values, path: [] } } };
    const report = (problem: LayoutProblem): void => {
      this.problems.set(JSON.stringify([problem.code, problem.place]), problem);
    };
    this.context = { ...design, ...format, scale, scope, report, hidden: undefined, budget: { items: 0 } };
    this.card = { x: 0, y: 0, width, height };
  }

  /** Cards that look alike get the very same frame. */
  paint(name: string, all: Fields): Frame {
    const face = this.face(name);
    const hidden = this.answerToHide(name, all);
    const fields = hidden ? { ...all, values: { ...all.values, [hidden]: '', asking: true } } : all;
    return face.frames.find(fields) ?? face.frames.keep(fields, this.draw(face, fields, hidden));
  }

  /** Whether the face, as drawn so far, shows any of these fields. */
  shows(name: string, { values }: Fields): boolean {
    return this.face(name).frames.asked.some((asked) => Object.hasOwn(values, asked));
  }

  /** Undefined when the template's `look` has a problem. */
  look(): DeckLook | undefined {
    return resolveLook({ ...this.context, scale: 1, bleed: 0, ink: 'full' });
  }

  /** A deck's own template may swap the sides, or leave the answer off the other one, which would then lose it. */
  private answerToHide(name: string, { quiz }: Fields): string | undefined {
    if (!quiz) return undefined;
    const { faces, question, answer } = quiz;
    const asks = (face: string): boolean => this.face(face).printed.has(question);
    const answers = (face: string): boolean => !asks(face) && this.face(face).printed.has(answer);
    return asks(name) && faces.some(answers) ? answer : undefined;
  }

  private draw({ frames, layers, start }: Face, fields: Fields, hidden: string | undefined): Frame {
    const { size, bleed, scope: outer } = this.context;
    const budget = { items: MAX_ITEMS_A_FACE };
    let familiar = layers.length;
    const drawn = layers.map(({ item, position, drawings }, index) => {
      const known = drawings.find(fields);
      if (known) return known;
      familiar = Math.min(familiar, index);
      const context = { ...this.context, budget, hidden, scope: { fields, outer, asked: drawings.asked } };
      const fresh = drawItem(item, this.card, context, position);
      for (const asked of drawings.asked) note(asked, frames.asked);
      return drawings.keep(fields, fresh);
    });
    return { width: size.width, height: size.height, bleed, items: start.join(drawn, familiar) };
  }

  private face(name: string): Face {
    let face = this.faces.get(name);
    if (!face) {
      const layers = (own(this.context.template.faces, name) ?? []).map(
        (item, index): Layer => ({
          item,
          position: { path: ['faces', name, index], parts: [] },
          drawings: new DrawingMemo(),
        }),
      );
      const printed = fieldsPrintedOn(name, this.context.template);
      face = { frames: new DrawingMemo(), layers, start: new SharedStart(), printed };
      this.faces.set(name, face);
    }
    return face;
  }
}
