import type { CardFormat, DeckLook } from '../faces.js';
import type { Frame, FrameItem } from '../frame.js';
import { CARD_SIZES } from '../sizes.js';
import type { Context, Design } from './context.js';
import type { Fields, Scope } from './fields.js';
import { drawItem, MAX_ITEMS_A_FACE } from './items.js';
import { resolveLook } from './look.js';
import { DrawingMemo } from './memo.js';
import { type LayoutProblem, own } from './problem.js';
import type { Item } from './types.js';

interface Face {
  readonly frames: DrawingMemo<Frame>;
  readonly items: readonly { readonly item: Item; readonly memo: DrawingMemo<FrameItem[]> }[];
}

/** Draws the faces of one deck in one format. */
export class Painter {
  /** Each problem once, however many cards meet it. */
  readonly problems: Map<string, LayoutProblem> = new Map();
  private readonly faces = new Map<string, Face>();
  private readonly context: Context;

  constructor(design: Design, format: CardFormat, deck: Fields) {
    const { width, height } = format.size;
    // A larger card gets larger type and art. A narrower one keeps them, and its boxes close up.
    const scale = Math.max(1, Math.min(width / CARD_SIZES.poker.width, height / CARD_SIZES.poker.height));
    const scope: Scope = { fields: deck, outer: { fields: { values: { saving: format.ink === 'saving' }, path: [] } } };
    const report = (problem: LayoutProblem): void => {
      this.problems.set(JSON.stringify([problem.code, problem.place]), problem);
    };
    this.context = { ...design, ...format, scale, scope, report, budget: { items: 0 } };
  }

  /** Cards that look alike get the very same frame. */
  paint(name: string, fields: Fields): Frame {
    const { size, bleed, scope: outer } = this.context;
    const { frames, items } = this.face(name);
    return frames.get(fields, () => {
      const card = { x: 0, y: 0, width: size.width, height: size.height };
      const budget = { items: MAX_ITEMS_A_FACE };
      const drawn: FrameItem[] = [];
      items.forEach(({ item, memo }, index) => {
        const drawing = memo.get(fields, () => {
          const context = { ...this.context, budget, scope: { fields, outer, asked: memo.asked } };
          const fresh = drawItem(item, card, context, { path: ['faces', name, index], parts: [] });
          for (const asked of memo.asked) frames.asked.add(asked);
          return fresh;
        });
        for (const each of drawing) drawn.push(each);
      });
      return { width: size.width, height: size.height, bleed, items: drawn };
    });
  }

  /** Whether the face, as drawn so far, shows any of these fields. */
  shows(name: string, { values }: Fields): boolean {
    for (const asked of this.face(name).frames.asked) if (Object.hasOwn(values, asked)) return true;
    return false;
  }

  /** Undefined when the template's `look` has a problem. */
  look(): DeckLook | undefined {
    return resolveLook({ ...this.context, scale: 1, bleed: 0, ink: 'full' });
  }

  private face(name: string): Face {
    let face = this.faces.get(name);
    if (!face) {
      const items = own(this.context.template.faces, name) ?? [];
      face = { frames: new DrawingMemo(), items: items.map((item) => ({ item, memo: new DrawingMemo() })) };
      this.faces.set(name, face);
    }
    return face;
  }
}
