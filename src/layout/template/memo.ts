import type { Fields } from './fields.js';

/**
 * Remembers drawings by the fields that they turned out to read, so that what all the cards of a category share
 * is drawn once and held once.
 */
export class DrawingMemo<Drawing> {
  /** Every field that any drawing so far has read. */
  readonly asked: Set<string> = new Set();
  private readonly drawings = new Map<string, Drawing>();

  /** `draw` must add the name of each field that it reads to `asked`. */
  get(fields: Fields, draw: () => Drawing): Drawing {
    const known = this.drawings.get(this.keyOf(fields) ?? '');
    if (known) return known;
    const drawing = draw();
    const key = this.keyOf(fields);
    if (key !== undefined) this.drawings.set(key, drawing);
    return drawing;
  }

  /** None for a drawing of a card's own verse or list, which no other card shares. */
  private keyOf({ values }: Fields): string | undefined {
    const read = [...this.asked].map((name) => values[name]);
    return read.some((value) => typeof value === 'object') ? undefined : JSON.stringify(read);
  }
}
