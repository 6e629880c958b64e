import type { Problem } from '../../core/problem.js';
import { BLACK } from '../../layout/colour.js';
import type { Look } from '../../layout/faces.js';
import { bundledFont } from '../../layout/fonts.js';
import type { Colour, FrameItem, Rect } from '../../layout/frame.js';
import { type FitOptions, fitText, type Span } from '../../layout/paragraph.js';
import { missingLetter } from '../../layout/scripts.js';
import { SMALLEST_TYPE } from '../../layout/sizes.js';
import { missingCharacters } from '../../layout/words.js';
import { PLAIN_FONT } from '../drawing.js';

/** Sets a box's words, and keeps the problems of those that cannot be set. */
export class Lettering {
  /** By the field of deck.yaml, or the key of the message. */
  readonly problems: Map<string, Problem> = new Map();
  /** On a panel that is scaled down, so that it is still printed at the smallest readable size. */
  readonly minSize: number;

  constructor(
    private readonly look: Look,
    scale: number,
  ) {
    this.minSize = SMALLEST_TYPE / Math.min(1, scale);
  }

  capitals(text: string, fill: Colour): Span {
    const { sans, writing } = this.look;
    return { text: writing.capitals(text), font: sans, fill, writing, tracking: 0.08 };
  }

  /** In the font of the sheet's margin. */
  plain(text: string): Span {
    return { text, font: bundledFont(PLAIN_FONT), fill: BLACK, writing: this.look.writing };
  }

  text(field: string, spans: readonly Span[], box: Rect, options: FitOptions): readonly FrameItem[] {
    if (spans.every(({ text }) => text.trim() === '') || !this.hasLetters(field, spans)) return [];
    const { minSize = this.minSize } = options;
    const fitted = fitText(spans, box, { ...options, minSize, size: Math.max(minSize, options.size) });
    if (!fitted) this.problems.set(field, tooLong(field));
    return fitted?.runs ?? [];
  }

  hasLetters(field: string, spans: readonly Span[]): boolean {
    const [letter] = missingCharacters(spans);
    if (letter === undefined) return true;
    this.problems.set(field, missingLetter(letter, this.look.writing.language, `, which is in the ${nameOf(field)}`));
    return false;
  }
}

export function tooLong(field: string): Problem {
  return { code: 'text-too-long', message: `The ${nameOf(field)} is too long for the box.`, hint: 'Shorten it.' };
}

function nameOf(field: string): string {
  return field.startsWith('box.') ? `message ${field}` : field;
}
