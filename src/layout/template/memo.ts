import type { Fields } from './fields.js';

/** A step through the values of the fields that were read, in the order in which they were first asked for. */
interface Branch<Drawing> {
  next?: Map<unknown, Branch<Drawing>>;
  drawing?: Drawing;
}

/** Past this, the drawings are plainly each card's own, and remembering them would only cost. */
const MOST_BRANCHES = 2000;

/**
 * Remembers drawings by the fields that they turned out to read, so that what all the cards of a category share
 * is drawn once and held once.
 */
export class DrawingMemo<Drawing> {
  /** Every field that any drawing so far has read. */
  readonly asked: Set<string> = new Set();
  private readonly root: Branch<Drawing> = {};
  private branches = 0;

  /** `draw` must add the name of each field that it reads to `asked`. */
  get(fields: Fields, draw: () => Drawing): Drawing {
    const known = this.branchOf(fields, false)?.drawing;
    if (known) return known;
    const drawing = draw();
    const branch = this.branchOf(fields, this.branches < MOST_BRANCHES);
    if (branch) branch.drawing = drawing;
    return drawing;
  }

  /** None for a drawing of a card's own verse or list, which no other card shares. */
  private branchOf({ values }: Fields, grow: boolean): Branch<Drawing> | undefined {
    let branch = this.root;
    for (const name of this.asked) {
      const value = values[name];
      let next = branch.next?.get(value);
      if (!next) {
        if (!grow || typeof value === 'object') return undefined;
        next = {};
        branch.next = (branch.next ?? new Map()).set(value, next);
        this.branches++;
      }
      branch = next;
    }
    return branch;
  }
}
