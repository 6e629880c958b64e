// Which paragraph a book's reader is in, and so whether its words are Scripture and where their lines begin.
import type { BookId } from '../../rules/books.js';
import type { Opening } from '../marks.js';
import { indentOf, type Role } from './markers.js';
import type { Token } from './tokens.js';
import type { OpenSpans, VerseWords } from './verse-words.js';

/** Books with acrostics or speakers, whose names some files put in a `\d` between two verses. */
const LABELLED: readonly (BookId | undefined)[] = ['Ps', 'Prov', 'Song', 'Lam'];
const LINE_END = /[\r\n]/;

export class Paragraphs {
  /** Those of the verse being read. */
  private words: VerseWords | undefined;
  /** The paragraph whose words are being left out. */
  private heading: { readonly token: Token; hasWrapped: boolean } | undefined;
  private inRemark = false;
  /** Whether the paragraph is a `\d`, and has words yet. */
  private title: 'empty' | 'begun' | undefined;
  /** That of the line being read, and of the last line that had words. */
  private indent = 0;
  private lastIndent = 0;
  private isLineNew = false;

  /** `onRunOn` is told of a heading with words on its next line. They may be more of the verse. */
  constructor(
    private readonly book: BookId | undefined,
    private readonly onRunOn: (heading: Token) => void,
  ) {}

  get isScripture(): boolean {
    return !this.heading && !this.inRemark;
  }

  /** `words` is undefined where no verse is open. */
  beginVerse(words: VerseWords | undefined): void {
    this.words = words;
    this.heading = undefined;
    this.inRemark = false;
    if (this.title === 'begun') this.title = undefined;
  }

  begin(token: Token, role: Role): void {
    const { name, level } = token;
    this.inRemark = role === 'remark';
    if (role === 'remark') return;
    this.words?.breakOff();
    if (name === 'pb') return;
    this.heading = role === 'heading' ? { token, hasWrapped: false } : undefined;
    this.isLineNew ||= role !== 'gap' || name === 'b';
    if (role === 'gap') return;
    const mayBeLabel = role === 'title' && !this.title && LABELLED.includes(this.book);
    if (mayBeLabel && this.words?.isEmpty === false) this.words.beginLabel();
    this.title = role === 'title' ? 'empty' : undefined;
    if (role !== 'heading') this.indent = role === 'line' ? indentOf(name, level) : 0;
  }

  add(text: string, spans: OpenSpans): void {
    const lineEnd = this.inRemark ? text.search(LINE_END) : 0;
    if (!text || lineEnd < 0) return;
    this.inRemark = false;
    const rest = text.slice(lineEnd);
    if (this.title && rest.trim()) this.title = 'begun';
    if (!this.heading) {
      this.words?.add(rest, spans, this.lineOpening);
      return;
    }
    const wrap = this.heading.hasWrapped ? 0 : rest.search(LINE_END);
    this.heading.hasWrapped = wrap >= 0;
    const { token } = this.heading;
    // An introduction is prose, and may well take several lines.
    if (wrap >= 0 && this.words && !token.name.startsWith('i') && /\p{L}/u.test(rest.slice(wrap))) this.onRunOn(token);
  }

  private readonly lineOpening = (): Opening | undefined => {
    const { indent, lastIndent, isLineNew } = this;
    if (!this.title) this.words?.keepLabel();
    this.lastIndent = indent;
    this.isLineNew = false;
    if (isLineNew) return indent || lastIndent ? { kind: 'line', indent } : undefined;
    return indent && this.words?.isEmpty ? { kind: 'line', indent, isResumed: true } : undefined;
  };
}
