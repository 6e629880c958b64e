import type { CardFormat, DeckLook } from '../faces.js';
import type { Frame, FrameItem } from '../frame.js';
import { CARD_SIZES } from '../sizes.js';
import { resolveColour } from './colours.js';
import type { Context, Design } from './context.js';
import type { Fields, Scope } from './fields.js';
import { paintArt } from './graphics.js';
import { drawItem, MAX_ITEMS_A_FACE } from './items.js';
import { DrawingMemo } from './memo.js';
import { LayoutProblem, own } from './problem.js';
import { resolveFont } from './text.js';
import type { Item, LookRule } from './types.js';

interface Face {
  readonly frames: DrawingMemo<Frame>;
  readonly items: readonly { readonly item: Item; readonly memo: DrawingMemo<FrameItem[]> }[];
}

/** Draws the faces of one deck in one format. */
export class Painter {
  readonly problems: LayoutProblem[] = [];
  private readonly faces = new Map<string, Face>();
  private readonly context: Context;

  constructor(design: Design, format: CardFormat, deck: Fields) {
    const { width, height } = format.size;
    // A larger card gets larger type and art. A narrower one keeps them, and its boxes close up.
    const scale = Math.max(1, Math.min(width / CARD_SIZES.poker.width, height / CARD_SIZES.poker.height));
    const scope: Scope = { fields: deck, outer: { fields: { values: { saving: format.ink === 'saving' }, path: [] } } };
    const report = (problem: LayoutProblem): void => void this.problems.push(problem);
    this.context = { ...design, ...format, scale, scope, report, budget: { items: 0 } };
  }

  /** Cards that look alike get the very same frame. */
  paint(name: string, fields: Fields): Frame {
    const { size, bleed, scope: outer } = this.context;
    const { frames, items } = this.face(name);
    return frames.get(fields, () => {
      const budget = { items: MAX_ITEMS_A_FACE };
      const drawn = items.flatMap(({ item, memo }, index) => {
        const drawing = memo.get(fields, () => {
          const context = { ...this.context, budget, scope: { fields, outer, asked: memo.asked } };
          return drawItem(item, { x: 0, y: 0, ...size }, context, { path: ['faces', name, index], parts: [] });
        });
        for (const asked of memo.asked) frames.asked.add(asked);
        return drawing;
      });
      return { ...size, bleed, items: drawn };
    });
  }

  /** Whether the face, as drawn so far, shows any of these fields. */
  shows(name: string, { values }: Fields): boolean {
    return [...this.face(name).frames.asked].some((asked) => Object.hasOwn(values, asked));
  }

  /** Throws a `LayoutProblem` when the template's `look` names something that is not there. */
  look(): DeckLook {
    const context: Context = { ...this.context, scale: 1, bleed: 0, ink: 'full' };
    const { look } = context.template;
    const read = <Key extends keyof LookRule, T>(
      key: Key,
      resolve: (rule: LookRule[Key], context: Context) => T,
    ): T => {
      try {
        return resolve(look[key], context);
      } catch (problem) {
        throw problem instanceof LayoutProblem ? problem.at({ template: ['look', key] }) : problem;
      }
    };
    const panel = (width: number, height: number): Frame => {
      const inPanel = { ...context, size: { width, height }, budget: { items: MAX_ITEMS_A_FACE } };
      const items = this.face('panel').items.flatMap(({ item }, index) =>
        drawItem(item, { x: 0, y: 0, width, height }, inPanel, { path: ['faces', 'panel', index], parts: [] }),
      );
      return { width, height, items };
    };
    // Once now, so that its faults are reported with the rest.
    panel(this.context.size.width, this.context.size.height);
    return {
      dark: read('dark', resolveColour),
      accent: read('accent', resolveColour),
      paper: read('paper', resolveColour),
      display: read('display', resolveFont),
      body: read('body', resolveFont),
      sans: read('sans', resolveFont),
      emblem: read('emblem', (emblem) => paintArt(emblem, look.accent, context)),
      panel,
    };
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
