import { EMBEDDING_FORBIDDEN } from '../embedding.js';
import { type Font, fontFileName, missingCharacters } from '../fonts.js';
import type { FrameItem, Rect } from '../frame.js';
import { fitText, type Span, type TextStyle } from '../paragraph.js';
import { scriptProblem } from '../scripts.js';
import { toPoints } from './boxes.js';
import { resolveColour } from './colours.js';
import type { Context } from './context.js';
import { field, fieldsIn, fillIn, isList, originOf, wrongKindOfField } from './fields.js';
import { LayoutProblem, own, type ProblemPlace, unknownName } from './problem.js';
import type { ParagraphRule, TextItem, TextRun, TypeRule, VerseItem } from './types.js';

export function resolveFont(name: string, { template, assets, report }: Context): Font {
  const file = own(template.fonts, name);
  if (file === undefined) throw unknownName('font', name, Object.keys(template.fonts));
  try {
    const font = assets.font(file);
    // The text is still drawn, since a PNG embeds no font.
    if (font.embeddingBan) report(notEmbeddable(file, font.embeddingBan).at({ template: ['fonts', name] }));
    return font;
  } catch (problem) {
    throw problem instanceof LayoutProblem ? problem.at({ template: ['fonts', name] }) : problem;
  }
}

function notEmbeddable(file: string, ban: string): LayoutProblem {
  const message = `The font ${fontFileName(file)} ${ban}, so no PDF or web page may carry it.`;
  return new LayoutProblem(
    EMBEDDING_FORBIDDEN,
    message,
    'Choose another font, or ask its maker for an embeddable copy.',
  );
}

function styleOf({ font = 'body', colour = 'black', tracking = 0 }: TypeRule, context: Context): TextStyle {
  return { font: resolveFont(font, context), fill: resolveColour(colour, context), tracking };
}

/** Blames the field that holds the most text, or the one that holds `character`. */
function placeOf(fields: readonly string[], { scope }: Context, character: string = ''): ProblemPlace | undefined {
  const [blamed] = fields
    .map((name) => ({ name, value: field(name, scope) }))
    .filter(({ value }) => typeof value !== 'string' || value.toUpperCase().includes(character.toUpperCase()))
    .sort((a, b) => String(b.value).length - String(a.value).length);
  return blamed && { content: originOf(blamed.name, scope) };
}

function wordsOf(spans: readonly Span[]): string {
  return spans.reduce((words, { text }) => words + text, '');
}

function quote(spans: readonly Span[]): string {
  const whole = wordsOf(spans);
  return whole.length > 48 ? `“${whole.slice(0, 40).trimEnd()}…” (${whole.length} characters)` : `“${whole}”`;
}

interface Source {
  /** The fields that the text comes from. */
  fields(): string[];
  readonly hintWhenLong: string;
}

function requireSettable(spans: readonly Span[], { scope }: Context, source: Source): void {
  const problem = scriptProblem(wordsOf(spans));
  if (!problem) return;
  const blamed = source.fields().find((name) => {
    const value = field(name, scope);
    return typeof value !== 'string' || scriptProblem(value);
  });
  throw blamed === undefined ? problem : problem.at({ content: originOf(blamed, scope) });
}

function requireGlyphs(spans: readonly Span[], context: Context, source: Source): void {
  for (const { font, text } of spans) {
    const [character] = missingCharacters(font, text);
    if (character === undefined) continue;
    const code = `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
    const message = `The font ${font.facts.family} has no character “${character}” (${code}).`;
    const hint = 'Remove it, or give the deck a font that has it (docs/templates.md).';
    throw new LayoutProblem('missing-glyph', message, hint, placeOf(source.fields(), context, character));
  }
}

function drawSpans(spans: Span[], rule: ParagraphRule, box: Rect, context: Context, source: Source): FrameItem[] {
  requireSettable(spans, context, source);
  const size = toPoints(rule.size, box.height, context);
  const minSize = Math.min(size, toPoints(rule.minSize ?? rule.size, box.height, context));
  if (minSize <= 0) throw new LayoutProblem('bad-length', 'Text needs a size above 0.', 'Write it as 10pt.');
  const { leading, maxLines, align, valign } = rule;
  const margin = toPoints(rule.margin ?? 0, box.width, context);
  const fitted = fitText(spans, box, { size, minSize, margin, leading, maxLines, align, valign });
  if (!fitted || fitted.incomplete) requireGlyphs(spans, context, source);
  if (fitted) return fitted.runs;
  const message = `${quote(spans)} does not fit on the card at ${Number(minSize.toFixed(1))} pt, the smallest readable size.`;
  throw new LayoutProblem('text-too-long', message, source.hintWhenLong, placeOf(source.fields(), context));
}

export function drawText(item: TextItem, box: Rect, context: Context): FrameItem[] {
  const parts = typeof item.text === 'string' ? [item as TextRun] : item.text;
  const spans = parts.map((part): Span => {
    const rule = part === item ? item : { ...item, ...part };
    const { font, fill, tracking } = styleOf(rule, context);
    const text = fillIn(part.text, context.scope);
    return { text: rule.capitals ? capitals(text, context) : text, font, fill, tracking, scale: part.scale ?? 1 };
  });
  const fields = (): string[] => parts.flatMap(({ text }) => fieldsIn(text));
  if (onlyFramesTheAnswer(fields, context)) return [];
  return drawSpans(spans, item, box, context, { fields, hintWhenLong: 'Shorten it.' });
}

/** `— {reference}` would leave a dash on the side that hides the reference. */
function onlyFramesTheAnswer(fields: () => string[], { hidden, scope }: Context): boolean {
  return hidden !== undefined && fields().includes(hidden) && fields().every((name) => field(name, scope) === '');
}

function capitals(text: string, { language }: Context): string {
  // Only these languages capitalise in their own way, and asking for a locale is slow.
  const locale = /^(?:tr|az|lt|el)\b/.exec(language)?.[0];
  return locale ? text.toLocaleUpperCase(locale) : text.toUpperCase();
}

export function drawVerse(item: VerseItem, box: Rect, context: Context): FrameItem[] {
  const verse = field(item.verse, context.scope);
  if (typeof verse !== 'object' || isList(verse)) throw wrongKindOfField(item.verse, 'a verse');
  const plain = styleOf(item, context);
  const spans = verse.spans.map(({ text, red, supplied }, index): Span => {
    const before = verse.cut.start && index === 0 ? '…\u00a0' : '';
    const after = verse.cut.end && index === verse.spans.length - 1 ? '\u00a0…' : '';
    return {
      text: before + text + after,
      font: supplied && item.italic ? resolveFont(item.italic, context) : plain.font,
      fill: red ? resolveColour(item.red, context) : plain.fill,
      tracking: plain.tracking,
      scale: 1,
    };
  });
  const hintWhenLong = 'Choose fewer verses, or give an excerpt as `text`.';
  return drawSpans(spans, item, box, context, { fields: () => [item.verse], hintWhenLong });
}
