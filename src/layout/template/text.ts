import { basename } from 'node:path';
import { refusal } from '../../core/error.js';
import { argumentsOf } from '../../core/messages.js';
import { error, type Location } from '../../core/problem.js';
import { EMBEDDING_FORBIDDEN, type Font } from '../fonts.js';
import type { FrameItem, GlyphRun, Rect } from '../frame.js';
import { type FitOptions, fitText, lacksGlyph, type Span, sideOf, type TextStyle } from '../paragraph.js';
import { missingLetter } from '../scripts.js';
import { SMALLEST_TYPE } from '../sizes.js';
import { withKnownNames } from '../small-capitals.js';
import { missingCharacters } from '../words.js';
import { toPoints } from './boxes.js';
import { resolveColour } from './colours.js';
import { blaming, type Context, cannotDraw, own, unknownName } from './context.js';
import {
  field,
  fieldsIn,
  fillInWords,
  hasDeclared,
  lacksItsFields,
  locateField,
  messagesIn,
  runsOf,
} from './fields.js';
import { RichText } from './rich-text.js';
import { keptLegible } from './scale.js';
import type { Length, TextItem, TypeRule, VerseItem } from './types.js';

/** These are for labels, numbers and tables, which only a narrow font fits. A deck's `font` takes the place of the rest. */
const LABEL_FONTS: readonly string[] = ['sans', 'text'];

export function resolveFont(name: string, context: Context): Font {
  const { template, assets, locateInTemplate, locateInDeck, report } = context;
  const file = own(template.fonts, name);
  if (file === undefined) throw unknownName('font', name, Object.keys(template.fonts));
  const [inTemplate, inDeck] = [
    (): Location => locateInTemplate(['fonts', name]),
    (): Location => locateInDeck(['font']),
  ];
  const named = blaming(inTemplate, () => assets.font(file));
  const { inChosenFont } = assets;
  const font = inChosenFont && !LABEL_FONTS.includes(name) ? blaming(inDeck, () => inChosenFont(named)) : named;
  // The text is still drawn, since a PNG embeds no font.
  if (font.embeddingBan) {
    const locate = font === named ? inTemplate : inDeck;
    const message = `The font ${basename(font.resource.file)} ${font.embeddingBan}, so no PDF or web page may carry it.`;
    report(
      error(locate(), EMBEDDING_FORBIDDEN, message, 'Choose another font, or ask its maker for an embeddable copy.'),
    );
  }
  return font;
}

export function styleOf({ font = 'body', colour = 'black', tracking = 0 }: TypeRule, context: Context): TextStyle {
  return { font: resolveFont(font, context), fill: resolveColour(colour, context), writing: context.writing, tracking };
}

/** The spans of a text, and what finishes their runs if it is rich. It has none if it is not to be drawn. */
export function wordsOf(item: TextItem, context: Context): { spans: readonly Span[]; rich?: RichText } {
  const rich = hasDeclared(context.scope) ? new RichText(context) : undefined;
  const runs = runsOf(item);
  if (rich && lacksItsFields(runs.map(({ text }) => text).join(''), context)) return { spans: [] };
  const spans = runs.flatMap((run): Span | Span[] => {
    const rule = { ...item, ...run };
    const [style, scale] = [styleOf(rule, context), run.scale ?? 1];
    if (rich) return rich.spansOf({ text: run.text, ...style, scale }, rule.capitals ?? false);
    const text = fillInWords(run.text, context);
    return { text: rule.capitals ? context.writing.capitals(text) : text, ...style, scale };
  });
  if (onlyFramesTheAnswer(item, context)) return { spans: [] };
  return { spans: item.smallCapitals && !context.isPlain ? withKnownNames(spans) : spans, rich };
}

export function drawText(item: TextItem, box: Rect, context: Context): FrameItem[] {
  const { spans, rich } = wordsOf(item, context);
  if (spans.length === 0) return [];
  const options = fitOptionsOf(item, box, context);
  const runs = requireFitted(fitText(spans, box, options)?.runs, spans, item, options, context);
  return rich ? rich.finish(runs) : runs;
}

/** `— {reference}` would leave a dash on the side that hides the reference. */
function onlyFramesTheAnswer(item: TextItem, context: Context): boolean {
  if (context.hidden === undefined) return false;
  const fields = runsOf(item).flatMap(({ text }) => fieldsIn(text));
  return fields.includes(context.hidden) && fields.every((name) => field(name, context) === '');
}

export function fitOptionsOf(
  item: TextItem | VerseItem,
  box: Rect,
  context: Context,
): FitOptions & { minSize: number; margin: number } {
  const { stacked, scale } = context;
  const whole = stacked?.height ?? box.height;
  const typeSize = (length: Length): number => keptLegible(toPoints(length, whole, context), SMALLEST_TYPE, scale);
  const most = typeSize(item.size);
  const least = Math.min(most, typeSize(item.minSize ?? item.size));
  // A template's sizes are for its own fonts, and the deck's may be far wider.
  const mayShrink = context.assets.inChosenFont && 'text' in item;
  const minSize = mayShrink ? Math.min(least, Math.max(SMALLEST_TYPE, least / 2)) : least;
  const size = stacked ? minSize + (most - minSize) * stacked.share : most;
  if (minSize <= 0) throw cannotDraw('bad-length', 'Text needs a size above 0.', 'Write it as 10pt.');
  const { leading, maxLines, valign } = item;
  // Right-to-left text is aligned from its own start, which only a mirrored item means by `left`.
  const align = context.isMirrored ? item.align : item.align && sideOf(item.align, context.writing);
  const margin = toPoints(item.margin ?? 0, box.width, context);
  return { size, minSize, margin, leading, maxLines, align, valign };
}

/** The runs, unless a letter is missing or, when there are none, the spans did not fit. */
export function requireFitted(
  runs: GlyphRun[] | undefined,
  spans: readonly Span[],
  item: TextItem | VerseItem,
  { minSize }: { readonly minSize: number },
  context: Context,
): GlyphRun[] {
  if (!runs || runs.some(lacksGlyph)) requireGlyphs(spans, item, context);
  if (runs) return runs;

  const words = spans.map(({ text }) => text).join('');
  const quoted = words.length > 48 ? `“${words.slice(0, 40).trimEnd()}…” (${words.length} characters)` : `“${words}”`;
  const message = `${quoted} does not fit on the card at ${Number(minSize.toFixed(1))} pt, the smallest readable size.`;
  const remedy = 'verse' in item ? 'Choose fewer verses, or give an excerpt as `text`' : 'Shorten it';
  const hint = context.stacked ? `${remedy}, put less on this card, or choose a larger \`size\`.` : `${remedy}.`;
  throw cannotDraw('text-too-long', message, hint, sourceOf(item, context));
}

function requireGlyphs(spans: readonly Span[], item: TextItem | VerseItem, context: Context): void {
  const [letter] = missingCharacters(spans);
  if (letter === undefined) return;
  const at = sourceOf(item, context, (words) => words.toUpperCase().includes(letter.toUpperCase()));
  throw refusal(missingLetter(letter, context.writing.language), at);
}

/**
 * Where the words at fault were typed: the longest such among the item's fields and the deck's own messages.
 * Undefined if they are the template's.
 */
function sourceOf(
  item: TextItem | VerseItem,
  context: Context,
  isAtFault: (words: string) => unknown = () => true,
): Location | undefined {
  if ('verse' in item) return locateField(item.verse, context);
  const messages = runsOf(item).flatMap(({ text }) => messagesIn(text, context));
  const names = [
    ...runsOf(item).flatMap(({ text }) => fieldsIn(text)),
    ...messages.flatMap((message) => argumentsOf(message) ?? []),
  ];
  const fields = names.map((name) => ({ text: String(field(name, context)), at: locateField(name, context) }));
  const suspects = [...fields, ...messages].filter(({ text, at }) => at && isAtFault(text));
  return suspects.sort((a, b) => b.text.length - a.text.length)[0]?.at;
}
