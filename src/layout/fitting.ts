import type { Rect } from './frame.js';
import { countLines } from './line-breaks.js';
import type { Paragraph, Span, Word } from './words.js';

export interface SizeOptions {
  readonly size: number;
  /** The text shrinks from `size` down to this until it fits. */
  readonly minSize?: number;
  /** Clear space inside the box at `size`, in points. It shrinks with the text, to none at `minSize`. */
  readonly margin?: number;
  /** From baseline to baseline, in ems. */
  readonly leading?: number;
  readonly maxLines?: number;
}

const SIZE_STEP = 0.25;

/** Finds the largest size at which a paragraph fits in a box. */
export class Fitting {
  readonly capHeight: number;
  readonly leading: number;
  private readonly widest: number = 0;
  private readonly minSize: number;

  constructor(
    private readonly paragraph: Paragraph,
    first: Span | undefined,
    private readonly box: Rect,
    private readonly options: SizeOptions,
  ) {
    const { words } = paragraph;
    for (let index = 0; index < words.length; index++)
      this.widest = Math.max(this.widest, (words[index] as Word).width);
    this.capHeight = first ? first.font.capHeight * (first.scale ?? 1) : 0;
    this.leading = options.leading ?? 1.2;
    this.minSize = options.minSize ?? options.size;
  }

  largestSize(): number | undefined {
    const { size } = this.options;
    if (this.fits(size)) return this.sizeAt(0);
    let low = 1;
    let high = Math.ceil((size - this.minSize) / SIZE_STEP);
    if (!this.fits(this.sizeAt(high))) return undefined;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.fits(this.sizeAt(middle))) high = middle;
      else low = middle + 1;
    }
    return this.sizeAt(high);
  }

  marginAt(size: number): number {
    const { minSize, options } = this;
    return size > minSize ? ((options.margin ?? 0) * (size - minSize)) / (options.size - minSize) : 0;
  }

  heightOf(lines: number, size: number): number {
    return (this.capHeight + Math.max(0, lines - 1) * this.leading) * size;
  }

  private sizeAt(step: number): number {
    return Math.max(this.minSize, this.options.size - step * SIZE_STEP);
  }

  private fits(size: number): boolean {
    const margins = 2 * this.marginAt(size);
    const width = this.box.width - margins;
    if (this.widest * size > width) return false;
    const lines = countLines(this.paragraph, width / size);
    return lines <= (this.options.maxLines ?? lines) && this.heightOf(lines, size) <= this.box.height - margins;
  }
}
