// A rulebook between its template and its two outputs. All text in it is plain text, and `line` is the template's.
import { ISOLATE, runsAgainst } from '../layout/bidi.js';
import type { ArtSymbol } from '../layout/frame.js';
import type { Align } from '../layout/paragraph.js';
import type { Bitmap } from '../layout/picture.js';
import type { Direction } from '../layout/writing.js';

export interface Emphasis {
  readonly bold?: boolean;
  readonly italic?: boolean;
  /** Words of Christ. */
  readonly red?: boolean;
  /** An http, https or mailto address. */
  readonly href?: string;
  /** That of a verse, where it is not the rulebook's. */
  readonly language?: string;
}

export interface Words extends Emphasis {
  readonly kind: 'words';
  readonly text: string;
  readonly line: number;
}

/** A name with its colour and emblem before it: a category, a named group or a difficulty. */
export interface Tag {
  readonly kind: 'tag';
  readonly text: string;
  /** `#rrggbb`. */
  readonly colour: string;
  readonly symbol?: string;
  readonly line: number;
}

export type Inline = Words | Tag | { readonly kind: 'break' };

export interface ShownCard {
  readonly id: string;
  /** What a person calls it, for a reader who cannot see it. */
  readonly label: string;
  readonly side: 'front' | 'back';
  /** A word or two under the card. */
  readonly note?: string;
  /** The card that the example is about. */
  readonly picked?: boolean;
}

/** Cards that lie together. In a row each shows whole. A fan overlaps, as does a stack that is short of room. */
export interface ShownPile {
  readonly cards: readonly ShownCard[];
  readonly spread: 'row' | 'fan' | 'stack';
  readonly caption: readonly Inline[];
  /** It is compared with the next pile, so the two share a row. */
  readonly keepWithNext?: boolean;
}

export type TableRow = readonly (readonly Inline[])[];

/** The style of each box, by the name of its tag. */
export const BOXES = { house: 'house', note: 'note', example: 'example', smallPrint: 'small' } as const;
export type BoxStyle = (typeof BOXES)[keyof typeof BOXES];

interface At<Kind extends string> {
  readonly kind: Kind;
  readonly line: number;
}

export interface Title extends At<'title'> {
  readonly text: readonly Inline[];
  readonly subtitle: readonly Inline[];
}

export interface Facts extends At<'facts'> {
  readonly facts: readonly { readonly label: string; readonly value: string }[];
}

export interface Heading extends At<'heading'> {
  readonly level: 2 | 3;
  readonly text: readonly Inline[];
}

export interface Paragraph extends At<'paragraph'> {
  readonly text: readonly Inline[];
}

export interface ListBlock extends At<'list'> {
  /** The first number. A list without one has bullets. */
  readonly start?: number;
  readonly items: readonly (readonly Block[])[];
}

export interface Quote extends At<'quote'> {
  readonly blocks: readonly Block[];
}

export interface TableBlock extends At<'table'> {
  readonly align: readonly Align[];
  readonly header: TableRow;
  readonly rows: readonly TableRow[];
}

export interface BoxBlock extends At<'box'> {
  readonly style: BoxStyle;
  readonly label: string;
  readonly blocks: readonly Block[];
}

export interface Figure extends At<'figure'> {
  readonly piles: readonly ShownPile[];
}

/** A picture from the deck's folder. */
export interface Illustration {
  readonly picture: Bitmap | ArtSymbol;
  /** For a reader who cannot see it. */
  readonly description: string;
  readonly caption: readonly Inline[];
}

/** They stand side by side. */
export interface Illustrations extends At<'illustrations'> {
  readonly pictures: readonly Illustration[];
}

export interface QrCode extends At<'qr'> {
  readonly address: string;
  readonly caption: string;
}

export type Block =
  | Title
  | Facts
  | Heading
  | Paragraph
  | ListBlock
  | Quote
  | TableBlock
  | BoxBlock
  | Figure
  | Illustrations
  | QrCode
  | At<'contents'>
  | At<'rule'>
  | At<'new-page'>;

export function singleSpaced(text: string): string {
  return text.replace(/[^\S\u00a0\u202f]+/g, ' ');
}

export function words(text: string, line: number, emphasis: Emphasis = {}): Words {
  return { kind: 'words', text: singleSpaced(text), line, ...emphasis };
}

export function plainText(inlines: readonly Inline[]): string {
  return inlines.map((inline) => (inline.kind === 'break' ? ' ' : inline.text)).join('');
}

/** Isolates a name, a reference or a verse that runs against the words round it, so that each keeps its own order. */
export function setApart(inlines: readonly Inline[], direction: Direction): readonly Inline[] {
  if (!runsAgainst(plainText(inlines), direction)) return inlines;
  return inlines.map((inline, index, { length }) => {
    const [open, close] = [index === 0 ? ISOLATE.open : '', index === length - 1 ? ISOLATE.close : ''];
    return inline.kind === 'break' ? inline : { ...inline, text: open + inline.text + close };
  });
}

export function hrefOf(inline: Inline | undefined): string | undefined {
  return inline?.kind === 'words' ? inline.href : undefined;
}

/** All the text of a block. Labels are printed in capitals. */
export function inlinesOf(block: Block): readonly Inline[] {
  const plain = (...texts: string[]): Inline[] => texts.map((text) => words(text, block.line));
  switch (block.kind) {
    case 'title':
      return [...block.text, ...block.subtitle];
    case 'facts':
      return block.facts.flatMap(({ label, value }) => plain(label.toUpperCase(), value));
    case 'heading':
    case 'paragraph':
      return block.text;
    case 'list':
      return block.items.flat().flatMap(inlinesOf);
    case 'quote':
      return block.blocks.flatMap(inlinesOf);
    case 'table':
      return [block.header, ...block.rows].flat(2);
    case 'box':
      return [...plain(block.label.toUpperCase()), ...block.blocks.flatMap(inlinesOf)];
    case 'figure':
      return block.piles.flatMap(({ caption, cards }) => [...caption, ...plain(...cards.map(({ note = '' }) => note))]);
    case 'illustrations':
      return block.pictures.flatMap(({ caption }) => caption);
    case 'qr':
      return plain(block.caption, block.address);
    default:
      return [];
  }
}
