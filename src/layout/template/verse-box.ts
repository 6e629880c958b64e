import type { MarkedVerse } from '../../deck/template-fields.js';
import { best } from '../../rules/lists.js';
import type { Divisible } from '../divide.js';
import type { Rect } from '../frame.js';
import { type FitOptions, fitText, largestSize, SIZE_STEP, type Span } from '../paragraph.js';
import { type PoemLine, type SetPoem, setPoem } from '../poem.js';
import { inset } from '../shapes.js';
import { type Stretch, smallCapitalsIn, withSmallCapitals } from '../small-capitals.js';
import { toPoints } from './boxes.js';
import { resolveColour } from './colours.js';
import type { Context } from './context.js';
import { keptLegible } from './scale.js';
import { fitOptionsOf, resolveFont, styleOf } from './text.js';
import type { VerseItem } from './types.js';

/** Chosen by eye, on a poker card in Crimson Pro. */
const USUAL_COMFORTABLE_SIZE = '9pt';
/** On a small card, in points. */
const LEAST_COMFORTABLE_SIZE = 8;
/** To read as well as with whole lines, a poem needs type larger by one share if any turns over, and another if all do. */
const COST_OF_TURNING = { any: 0.17, all: 0.3 };

/** A verse in the box that a template gives it, ready to be tried at any size, whole or in part. */
export class VerseBox implements Divisible {
  readonly text: string;
  readonly whole: Stretch;
  readonly verses: readonly number[];
  readonly lines: readonly number[];
  /** Whether it has more than one line, and some are poetry. */
  readonly isPoem: boolean;
  readonly options: FitOptions & { readonly minSize: number; readonly margin: number };
  /** Rather than fall below this, poetry gives up its lines and a passage runs on. */
  readonly comfortableSize: number;
  private readonly styled: readonly Span[];
  private readonly smallCapitals: readonly Stretch[];
  private readonly indents: readonly number[];

  constructor(
    readonly verse: MarkedVerse,
    item: VerseItem,
    readonly rect: Rect,
    context: Context,
  ) {
    const { text, uncurled, marks = [] } = verse;
    const lines = marks.filter((mark) => mark.kind === 'line');
    const names = marks.flatMap((mark) => (mark.kind === 'name' ? { start: mark.at, end: mark.at + mark.length } : []));
    this.text = context.isPlain ? (uncurled ?? text) : boundToGaps(text);
    this.whole = { start: 0, end: text.length };
    this.verses = marks.flatMap(({ kind, at }) => (kind === 'verse' ? at : []));
    this.lines = lines.map(({ at }) => at);
    this.indents = lines.map(({ indent }) => indent);
    this.isPoem = !context.isPlain && lines.some(({ at }) => at > 0) && lines.some(({ indent }) => indent > 0);
    this.smallCapitals = context.isPlain || item.smallCapitals === false ? [] : smallCapitalsIn(text, names);
    this.styled = styledSpans(verse, this.text, item, context);
    this.options = fitOptionsOf(item, rect, context);
    const scaled = toPoints(item.comfortableSize ?? USUAL_COMFORTABLE_SIZE, rect.height, context);
    const comfortable = keptLegible(scaled, LEAST_COMFORTABLE_SIZE, context.scale);
    this.comfortableSize = Math.min(this.options.size, Math.max(this.options.minSize, comfortable));
  }

  /** With an ellipsis at an end where the verse is cut. */
  spansOf({ start, end }: Stretch): readonly Span[] {
    const { cut } = this.verse;
    const isAsStyled = this.smallCapitals.length === 0 && !cut.start && !cut.end;
    if (isAsStyled && end - start === this.text.length) return this.styled;
    const within = this.smallCapitals.flatMap((each) =>
      each.end > start && each.start < end ? { start: each.start - start, end: each.end - start } : [],
    );
    let offset = 0;
    const sliced = this.styled.flatMap((span) => {
      const text = span.text.slice(Math.max(0, start - offset), Math.max(0, end - offset));
      offset += span.text.length;
      return text ? { ...span, text } : [];
    });
    return withSmallCapitals(sliced, within).map((span, index, { length }) => {
      const before = cut.start && start === 0 && index === 0 ? '…\u00a0' : '';
      const after = cut.end && end === this.whole.end && index === length - 1 ? '\u00a0…' : '';
      return before || after ? { ...span, text: before + span.text + after } : span;
    });
  }

  /** Undefined if it does not fit. A `trial` spares the work of making centred lines even. */
  set(stretch: Stretch, size: number, asLines: boolean, isTrial: boolean = false): SetPoem | undefined {
    const { size: most, minSize, margin } = this.options;
    const room = inset(this.rect, size > minSize ? (margin * (size - minSize)) / (most - minSize) : 0);
    const options = { ...this.options, size, minSize: size, margin: 0, ...(isTrial && { balance: false }) };
    const lines = asLines ? this.linesOf(stretch) : [];
    if (lines.some(({ indent }) => indent > 0)) return setPoem(lines, room, options);
    const fitted = fitText(this.spansOf(stretch), room, options);
    return fitted && { runs: fitted.runs, turned: 0 };
  }

  /** One size for them all, from `least` up: the largest that fits, or a smaller one that turns fewer lines over. */
  bestSize(stretches: readonly Stretch[], least: number, asLines: boolean): number | undefined {
    const tried = (size: number): (SetPoem | undefined)[] =>
      stretches.map((each) => this.set(each, size, asLines, true));
    const largest = largestSize(least, this.options.size, (size) => tried(size).every(Boolean));
    if (largest === undefined || !asLines) return largest;
    const choices: { size: number; worth: number }[] = [];
    for (let size = largest; size >= least && choices.every(({ worth }) => worth < size); size -= SIZE_STEP) {
      const turned = tried(size).reduce((sum, set) => sum + (set?.turned ?? Infinity), 0) / stretches.length;
      const cost = turned > 0 ? COST_OF_TURNING.any + COST_OF_TURNING.all * turned : 0;
      choices.push({ size, worth: size / (1 + cost) });
    }
    return best(choices, ({ worth }) => worth).size;
  }

  private linesOf({ start, end }: Stretch): PoemLine[] {
    const starts = [start, ...this.lines.filter((at) => at > start && at < end)];
    return starts.map((from, index) => ({
      spans: this.spansOf({ start: from, end: starts[index + 1] ?? end }),
      indent: this.indents[this.lines.findLastIndex((at) => at <= from)] ?? 0,
    }));
  }
}

/** No line may start with the ellipsis that marks a gap. */
function boundToGaps(text: string): string {
  return text.replaceAll(' … ', '\u00a0… ');
}

/** `text` is as long as the verse's own, and is cut where its spans are. */
function styledSpans({ spans }: MarkedVerse, text: string, item: VerseItem, context: Context): Span[] {
  const plain = styleOf(item, context);
  let end = 0;
  return spans.map(({ text: { length }, red, supplied }) => {
    end += length;
    return {
      text: text.slice(end - length, end),
      font: supplied && item.italic ? resolveFont(item.italic, context) : plain.font,
      fill: red ? resolveColour(item.red, context) : plain.fill,
      writing: plain.writing,
      tracking: plain.tracking,
      scale: 1,
    };
  });
}
