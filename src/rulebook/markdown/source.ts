// The Markdown that a template writes. Markdown never sees a value, only a numbered slot, so a value stays text.
import { Lexer, type Token } from 'marked';
import type { VersedeckError } from '../../core/error.js';
import { Markup } from '../../handlebars/helpers.js';
import type { Problems } from '../../handlebars/problems.js';
import { countLineEnds, lineAt } from '../../handlebars/syntax.js';
import type { Pen, TagStart } from '../../handlebars/template.js';
import type { Look } from '../../layout/faces.js';
import type { Direction } from '../../layout/writing.js';
import { sum } from '../../rules/lists.js';
import { withCommas } from '../../rules/wording.js';
import { type Block, type BoxStyle, type Illustration, type Inline, plainText, setApart, words } from '../document.js';
import { LIMITS } from '../limits.js';

/** What a tag puts into a slot. */
export type Insert =
  | { readonly kind: 'inlines'; readonly inlines: readonly Inline[] }
  | { readonly kind: 'block'; readonly block: Block }
  | { readonly kind: 'box'; readonly style: BoxStyle; readonly label: string; readonly body: string };

export function insertWords(inlines: readonly Inline[]): Markup<Insert> {
  return new Markup({ kind: 'inlines', inlines }, plainText(inlines).length);
}

export function insertBlock(block: Block): Markup<Insert> {
  const text =
    block.kind === 'figure' ? plainText(block.piles.flatMap(({ caption }) => caption)) : JSON.stringify(block);
  return new Markup({ kind: 'block', block }, text.length);
}

export function insertBox(style: BoxStyle, label: string, body: string): Markup<Insert> {
  return new Markup({ kind: 'box', style, label, body }, 20 + label.length);
}

// Private-use characters. Markdown takes them for letters, and a template may not hold them.
const MARKS = /[\ue000\ue001]/;
export const SLOT: RegExp = /\ue000(\d+)\ue001/;
/** Stands before each piece that a template writes, with the piece's line. */
const LINE_MARK = /\ue000@(\d+)\ue001/;

export class MarkdownPen implements Pen {
  readonly inserts: (Insert & TagStart)[] = [];
  /** Each picture that has been read, with a line that shows it. */
  readonly pictures: Map<Illustration['picture'], number> = new Map();
  private cardsShown = 0;

  /** Throws a `refusal` for a template that could forge a slot. */
  constructor(
    readonly problems: Problems,
    private readonly direction: Direction,
    readonly openPicture: Look['picture'],
  ) {
    const mark = problems.template.search(MARKS);
    if (mark < 0) return;
    const message = 'The template holds a private-use character, which no font here can draw.';
    const hint = 'Type the line again without it.';
    throw problems.stop(lineAt(mark, problems.template), { code: 'missing-glyph', message, hint });
  }

  write(text: string, line: number): string {
    return `\ue000@${line}\ue001${text}`;
  }

  print(value: string | Markup, at: TagStart): string {
    const insert = (typeof value === 'string' ? insertWords([words(value, at.line)]) : value).content as Insert;
    if (insert.kind === 'inlines' && insert.inlines.length === 0) return '';
    if (insert.kind === 'block' && insert.block.kind === 'figure') {
      this.cardsShown += sum(insert.block.piles.map(({ cards }) => cards.length));
    }
    if (this.cardsShown > LIMITS.cardsShown) {
      const message = `The rulebook needs more than ${LIMITS.cardsShown} pictures of cards.`;
      throw this.problems.limit(at.line, message, 'Show fewer, or look for a loop over a very long list.');
    }
    const apart = insert.kind === 'inlines' && { inlines: setApart(insert.inlines, this.direction) };
    return this.write(`\ue000${this.inserts.push({ ...insert, ...apart, ...at }) - 1}\ue001`, at.line);
  }
}

/** What a pen wrote, with the template line that each of its lines came from. An `index` counts its lines from 0. */
export class Markdown {
  private text = '';
  private readonly origins: number[] = [];
  private lineIsBlank = true;

  constructor(
    written: string,
    readonly pen: MarkdownPen,
  ) {
    const [indent = '', ...pieces] = written.split(LINE_MARK);
    this.text = indent;
    for (let at = 0; at < pieces.length; at += 2) this.addPiece(pieces[at + 1] ?? '', Number(pieces[at]));
  }

  origin(index: number): number {
    return this.origins[Math.min(index, this.origins.length - 1)] ?? 1;
  }

  unsupported(index: number, what: string, hint: string): undefined {
    const message = `A rulebook cannot show ${what}.`;
    this.pen.problems.add(this.origin(index), { code: 'rulebook-unsupported', message, hint });
  }

  nestedTooDeep(index: number): VersedeckError {
    const message = `Lists and quotations lie more than ${LIMITS.markupDepth} deep here.`;
    return this.pen.problems.limit(this.origin(index), message, 'Indent less, or use a heading.');
  }

  /** marked takes quadratic time or worse on some input, so what it is given is kept short and shallow. */
  tokens(): Token[] {
    this.checkLines();
    const checkParagraph = (text: string): void => {
      const marks = text.match(/[*_[<`~]/g)?.length ?? 0;
      if (text.length <= LIMITS.paragraphLength && marks <= LIMITS.paragraphMarks) return;
      const start = Math.max(0, this.text.indexOf(text.split('\n', 1)[0] ?? ''));
      throw this.paragraphTooLong(countLineEnds(this.text.slice(0, start)));
    };
    class CarefulLexer extends Lexer {
      override inlineTokens(text: string, tokens?: Token[]): Token[] {
        checkParagraph(text);
        return super.inlineTokens(text, tokens);
      }
    }
    return new CarefulLexer({ gfm: true }).lex(this.text);
  }

  /** All but words stand as a paragraph of their own. */
  private addPiece(piece: string, line: number): void {
    const insert = this.pen.inserts[Number(SLOT.exec(piece)?.[1])];
    if (!insert || insert.kind === 'inlines') this.add(piece, line);
    else if (this.lineIsBlank) for (const part of ['\n', '\n', piece, '\n', '\n']) this.add(part, line);
    else {
      const message = 'Cards, boxes and the like cannot stand inside a sentence, a list item or a table.';
      const hint = 'Give this tag a line of its own.';
      this.pen.problems.add(line, { code: 'rulebook-unsupported', message, hint }, insert.column);
      this.add('?', line);
    }
  }

  private add(markdown: string, line: number): void {
    markdown.split('\n').forEach((part, index) => {
      if (index > 0 || this.origins.length === 0) {
        this.origins.push(line + index);
        this.lineIsBlank = true;
      }
      if (this.lineIsBlank && part.trim() !== '') {
        this.origins[this.origins.length - 1] = line + index;
        this.lineIsBlank = false;
      }
    });
    this.text += markdown;
  }

  private checkLines(): void {
    let blockLength = 0;
    this.text.split('\n').forEach((text, index) => {
      blockLength = text.trim() === '' ? text.length : blockLength + text.length + 1;
      if (blockLength > LIMITS.blockLength) {
        const message = `More than ${withCommas(LIMITS.blockLength)} characters stand without a blank line.`;
        throw this.pen.problems.limit(this.origin(index), message, 'Split the paragraph, list or table.');
      }
      if (text.length > LIMITS.paragraphLength) throw this.paragraphTooLong(index);
      if (liesTooDeep(text)) throw this.nestedTooDeep(index);
    });
  }

  private paragraphTooLong(index: number): VersedeckError {
    const limits = `${withCommas(LIMITS.paragraphLength)} characters or ${LIMITS.paragraphMarks} marks such as * and [`;
    const message = `A paragraph or table cell has more than ${limits}.`;
    return this.pen.problems.limit(this.origin(index), message, 'Split it.');
  }
}

const CONTAINER_MARKS = /^(?:[ \t]*(?:>|[-+*](?=[ \t])|\d{1,9}[.)](?=[ \t])))*/;
const RULE = /^ {0,3}(?:[-*][ \t]*){3,}$/;

function liesTooDeep(line: string): boolean {
  const marks = CONTAINER_MARKS.exec(line)?.[0].match(/[>*+.)-]/g)?.length ?? 0;
  const indent = line.trim() === '' ? 0 : (/^[ \t>]*/.exec(line)?.[0].replaceAll('\t', '    ').length ?? 0);
  return (marks > LIMITS.markupDepth && !RULE.test(line)) || indent > 5 * LIMITS.markupDepth;
}
