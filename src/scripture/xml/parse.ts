// Walks an XML text without building a tree. saxen reads no DTD, and so no entity but XML's own.
import iconv from 'iconv-lite';
import { type Context, Parser } from 'saxen';
import { refusal } from '../../core/error.js';
import type { Location } from '../../core/problem.js';

export interface Tag {
  /** In lower case, without a prefix. */
  readonly name: string;
  readonly parent?: Tag;
  /** Only while the tag is being opened. */
  attribute(name: string): string | undefined;
}

/** Called at an element's end. It is `isForced` if its closing tag is missing. */
export type Closer = (isForced?: boolean) => void;

export interface XmlReader {
  open(tag: Tag): Closer | undefined;
  /** What cannot be read, such as an entity of the file's own, comes as U+FFFD. */
  text(text: string): void;
  /** The XML is not well formed here. The walk goes on after the fault. */
  damaged(): void;
}

interface OpenTag extends Tag {
  readonly typed: string;
  close?: Closer;
}

const MOST_DEPTH = 100;
/** Each costs a pass over the text, to find its place. */
const MOST_DAMAGE = 100;
const ENTITIES = new Map(Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: '\u00a0' }));

export class XmlWalk {
  private readonly stack: OpenTag[] = [];
  /** Where the parser began in the text, and how it tells its place from there. */
  private start = 0;
  private context: () => Context = () => ({ line: 0, column: 0 });

  constructor(
    private readonly file: string,
    /** With `\n` at the end of its lines. */
    readonly xml: string,
  ) {}

  /** The place of the tag at hand, or of the one that ends the text at hand. It is slow. */
  locate(): Location {
    const offset = this.offset();
    const above = this.xml.slice(0, offset);
    let line = 1;
    for (let at = above.indexOf('\n'); at >= 0; at = above.indexOf('\n', at + 1)) line++;
    return { file: this.file, line, column: offset - above.lastIndexOf('\n') };
  }

  run(reader: XmlReader): void {
    let start = 0;
    for (let count = 0; !this.parseFrom(start, reader); count++) {
      const offset = this.offset();
      if (count === MOST_DAMAGE) throw this.refusal(`The XML is damaged in more than ${MOST_DAMAGE} places.`);
      reader.damaged();
      start = this.skipDamage(offset);
      if (this.stack.length === 0 && this.xml.startsWith('</', offset)) return;
    }
  }

  /** False if it met damage. saxen cannot resume, so it is first given the open tags again. */
  private parseFrom(start: number, reader: XmlReader): boolean {
    const { stack } = this;
    this.start = start;
    let known = stack.length;
    let isSound = true;
    const parser = new Parser();
    parser.on('openTag', (typed, attributes, _decode, _isEmpty, context) => {
      this.context = context;
      if (known-- > 0) return;
      if (stack.length >= MOST_DEPTH) throw this.refusal(`Its elements lie more than ${MOST_DEPTH} deep.`);
      const attribute = (name: string): string | undefined => {
        const value = attributes()[name];
        return value && decoded(value);
      };
      const name = typed.slice(typed.indexOf(':') + 1).toLowerCase();
      const tag: OpenTag = { name, typed, parent: stack.at(-1), attribute };
      stack.push(tag);
      tag.close = reader.open(tag);
    });
    parser.on('closeTag', (_typed, _decode, _isEmpty, context) => {
      this.context = context;
      stack.pop()?.close?.();
      if (stack.length > 0) return;
      // A file that was saved over a longer one has the end of that after its own.
      if (/<\w/.test(this.xml.slice(this.offset() + 1))) reader.damaged();
      parser.stop();
    });
    parser.on('text', (text) => reader.text(withoutControls(decoded(text))));
    parser.on('cdata', (text) => reader.text(withoutControls(text)));
    parser.on('error', (_cause, context) => {
      this.context = context;
      isSound = false;
      parser.stop();
    });
    parser.write(stack.map(({ typed }) => `<${typed}>`).join(''));
    parser.write(this.xml.slice(start));
    if (isSound && stack.length > 0) throw this.refusal('The file ends in the middle of its XML.');
    return isSound;
  }

  /** A closing tag closes all that was left open inside its element. Anything else loses its `<`. */
  private skipDamage(offset: number): number {
    const [whole = '<', typed] = /^<\/([\w:.-]+)\s*>/.exec(this.xml.slice(offset, offset + 200)) ?? [];
    const index = this.stack.findLastIndex((tag) => tag.typed === typed);
    if (index >= 0) for (const tag of this.stack.splice(index).reverse()) tag.close?.(tag.typed !== typed);
    return offset + whole.length;
  }

  private offset(): number {
    const { line, column } = this.context();
    let lineStart = this.start;
    for (let count = 0; count < line; count++) lineStart = this.xml.indexOf('\n', lineStart) + 1;
    return lineStart + column;
  }

  private refusal(message: string): Error {
    return refusal({ code: 'bad-xml', message, hint: 'Download the file again, or find another copy.' }, this.locate());
  }
}

/** saxen's own decoding garbles characters beyond U+FFFF, and would leave an unknown entity to be printed. */
function decoded(text: string): string {
  if (!text.includes('&')) return text;
  return text.replace(/&(?:#(\d+|x[\da-f]+)|([a-z][\w.-]*));/gi, (_, number?: string, name = '') => {
    const code = Number(`0${number}`);
    const isCharacter = code >= 9 && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
    return isCharacter ? String.fromCodePoint(code) : (ENTITIES.get(name) ?? '\ufffd');
  });
}

/** Windows-1252's dashes and quotation marks become these control characters when a converter takes it for Latin-1. */
function withoutControls(text: string): string {
  return text.replace(/[\u0080-\u009f]/g, (control) => iconv.decode(Buffer.from(control, 'latin1'), 'windows-1252'));
}
