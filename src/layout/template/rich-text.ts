// The words of a card with declared fields, in which bold, italics, line breaks and icons take effect.
import type { Location } from '../../core/problem.js';
import { type RichRun, readRichText } from '../../core/rich-text.js';
import { toHex } from '../colour.js';
import { stressed, stressOf } from '../emphasis.js';
import type { Colour, FrameItem, GlyphRun } from '../frame.js';
import type { Span } from '../paragraph.js';
import { fitInto } from '../shapes.js';
import { blaming, type Context, own } from './context.js';
import { declarationOf, fieldsIn, fillInWords, locateField, splitAtFields } from './fields.js';
import { paintArt } from './graphics.js';

/** In ems: an icon's square, the room that it takes in its line, and how far it hangs below the baseline. */
const ICON = { side: 0.95, room: 1.07, drop: 0.18 };

interface FilledRun extends RichRun {
  /** The field that it was typed in, unless it is the template's. */
  readonly from?: string;
}

/** The template's own marks hold round a field, but none reaches from one field into another. */
function filledRuns(text: string, context: Context): FilledRun[] {
  return readRichText(text).flatMap((outer): FilledRun[] => {
    if (outer.isIcon) return [outer];
    return splitAtFields(outer.text).flatMap((part) => {
      const [from] = fieldsIn(part);
      const words = fillInWords(part, context);
      if (from === undefined || declarationOf(from, context)?.type !== 'text') return { ...outer, text: words };
      return readRichText(words.trim()).map((run) => ({ ...outer, ...run, from }));
    });
  });
}

/** A blank line is kept, and a number stays with the icon that it counts. */
function spaced(text: string, next: RichRun | undefined): string {
  const lines = text.replace(/\n\s*\n/g, '\n\u00a0\n');
  return next?.isIcon ? lines.replace(/(?<=\p{Nd}) $/u, '\u00a0') : lines;
}

/** Makes the spans of one text, and finishes their runs once they are placed. */
export class RichText {
  /** Each special span has a copy of its colour, by which its runs are known again. */
  private readonly finishes = new Map<Colour, (run: GlyphRun) => FrameItem[]>();

  constructor(private readonly context: Context) {}

  /** `plain` has the style, and the template's text with its `{fields}`. */
  spansOf(plain: Span, inCapitals: boolean): Span[] {
    const runs = filledRuns(plain.text, this.context).filter(({ text }) => text !== '');
    return runs.map((run, index) => {
      if (run.isIcon) return this.icon(run, plain);
      const text = spaced(inCapitals ? this.context.writing.capitals(run.text) : run.text, runs[index + 1]);
      return run.isBold || run.isItalic ? this.emphasised(run, { ...plain, text }) : { ...plain, text };
    });
  }

  finish(runs: readonly GlyphRun[]): FrameItem[] {
    return runs.flatMap((run) => this.finishes.get(run.fill)?.(run) ?? run);
  }

  private emphasised({ isBold, isItalic }: RichRun, plain: Span): Span {
    const [stress, fill] = [stressOf(plain.font, Boolean(isBold), Boolean(isItalic)), { ...plain.fill }];
    this.finishes.set(fill, (run) => stressed(run, stress, plain.font));
    return { ...plain, font: this.context.writing.behind(plain.font).relative(stress), fill };
  }

  /** A widened space keeps its room. It has the template's colour of its name, or else that of the words. */
  private icon({ text: name, from }: FilledRun, plain: Span): Span {
    const { context } = this;
    const colour = own(context.template.colours, name) === undefined ? toHex(plain.fill) : name;
    const paint = (): ReturnType<typeof paintArt> => paintArt(`symbols/${name}`, colour, context);
    const symbol = from === undefined ? paint() : blaming((): Location => locateField(from, context), paint);
    const fill = { ...plain.fill };
    this.finishes.set(fill, ({ x, y, width, size }) => {
      const side = ICON.side * size;
      const box = { x: x + (width - side) / 2, y: y + ICON.drop * size - side, width: side, height: side };
      return [{ kind: 'symbol', symbol, transform: fitInto(symbol.bounds, box) }];
    });
    const font = context.writing.behind(plain.font).find(' ', [plain.font]) ?? plain.font;
    return { ...plain, font, fill, text: '\u00a0', tracking: ICON.room - font.shape(' ').width };
  }
}
