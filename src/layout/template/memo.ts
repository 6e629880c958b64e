import type { Fields } from './fields.js';

/** A step through the values of the fields that were read, in the order in which they were first asked for. */
interface Branch<Drawing> {
  next: Map<unknown, Branch<Drawing>> | undefined;
  drawing: Drawing | undefined;
}

/** Past this, the drawings are plainly each card's own, and remembering them would only cost. */
const MOST_BRANCHES = 2000;

/**
 * Remembers drawings by the fields that they turned out to read, so that what all the cards of a category share
 * is drawn once and held once.
 */
export class DrawingMemo<Drawing> {
  /** Every field that any drawing so far has read. Whoever draws must add to it before calling `keep`. */
  readonly asked: string[] = [];
  private readonly root: Branch<Drawing> = { next: undefined, drawing: undefined };
  private branches = 0;

  find({ values }: Fields): Drawing | undefined {
    const { asked } = this;
    let branch: Branch<Drawing> | undefined = this.root;
    for (let index = 0; branch && index < asked.length; index++)
      branch = branch.next?.get(values[asked[index] as string]);
    return branch?.drawing;
  }

  /** A drawing of a card's own verse or list is not kept, since no other card shares it. */
  keep({ values }: Fields, drawing: Drawing): Drawing {
    if (this.branches >= MOST_BRANCHES) return drawing;
    let branch = this.root;
    for (const name of this.asked) {
      const value = values[name];
      if (typeof value === 'object') return drawing;
      branch.next ??= new Map();
      let next = branch.next.get(value);
      if (!next) {
        next = { next: undefined, drawing: undefined };
        branch.next.set(value, next);
        this.branches++;
      }
      branch = next;
    }
    branch.drawing = drawing;
    return drawing;
  }
}
