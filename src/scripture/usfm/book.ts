// Reads one book's markers in order, and says which verses each fault leaves in doubt.
import { tidyText } from '../../core/text.js';
import type { BookId } from '../../rules/books.js';
import type { Flaw } from '../translation.js';
import { BOOK_CODES } from './codes.js';
import { FAULTS, type Fault, type Report } from './faults.js';
import { type Role, roleOf } from './markers.js';
import { readNumber, type VerseNumber } from './numbers.js';
import type { ReadVerse } from './order.js';
import { Paragraphs } from './paragraphs.js';
import { type Token, tokensOf } from './tokens.js';
import { type OpenSpans, type Span, VerseWords } from './verse-words.js';

export interface UsfmBook {
  /** In the order of the file, with any that come twice. */
  readonly verses: readonly ReadVerse[];
  /** The text of `\h`, `\toc1` and the like, before the first chapter. */
  readonly headers: ReadonlyMap<string, string>;
}

interface OpenVerse extends VerseNumber {
  readonly chapter: number;
  readonly chapterOffset: number;
  readonly offset: number;
  readonly words: VerseWords;
  flaw?: Flaw;
}

/** A marker that waits for its closing one, with the verses that it began in and that it could run to. */
interface Unclosed extends Span {
  readonly token: Token;
  readonly from: number;
  to?: number;
}

const BEFORE_NUMBER = /\\\+?[A-Za-z]*\d*\s*\\[cv]\s*\d/y;

/** `book` is undefined when the text does not say which it is. */
export function readBook(usfm: string, book: BookId | undefined, language: string, report: Report): UsfmBook {
  return new BookReader(usfm, book, language, report).read();
}

class BookReader {
  private readonly begun: OpenVerse[] = [];
  private readonly headers = new Map<string, string>();
  private chapter = 0;
  private chapterOffset = -1;
  private verse: OpenVerse | undefined;
  private spans: OpenSpans & { readonly [marker: string]: Unclosed | undefined } = {};
  private note: Unclosed | undefined;
  /** A note that a verse's number cut short, or an unknown marker. A closing marker may yet show how far it went. */
  private loose: Unclosed | undefined;
  private readonly paragraphs: Paragraphs;

  constructor(
    private readonly usfm: string,
    private readonly book: BookId | undefined,
    private readonly language: string,
    private readonly report: Report,
  ) {
    this.paragraphs = new Paragraphs(book, (token) => this.doubt(token, FAULTS.runOn(token.name + token.level)));
  }

  read(): UsfmBook {
    for (const token of tokensOf(this.usfm)) this.take(token);
    this.abandonNote();
    for (const name of Object.keys(this.spans)) this.abandonSpan(name);
    const verses = this.begun.map(({ words, ...verse }) => ({ ...verse, wording: words.toWording() }));
    return { verses, headers: this.headers };
  }

  private take(token: Token): void {
    const { name, level, form, text } = token;
    if ((name === 'c' || name === 'v') && form === 'open') this.number(token);
    else if (this.note) this.readNote(this.note, token);
    else if (form === 'open') this.open(token, roleOf(name, level));
    else {
      if (form === 'escape') this.paragraphs.add(name, this.spans);
      else if (form === 'close') this.close(token, roleOf(name, level));
      else this.milestone(token);
      this.append(text);
    }
    if (token.isUnended && !this.note && this.paragraphs.isScripture) this.doubt(token, FAULTS.unendedAttributes());
  }

  private open(token: Token, role: Role | undefined): void {
    const { name, text } = token;
    if (role === 'note') this.note = this.unclosed(token);
    else if (role === 'span') this.openSpan(token);
    else if (role && role !== 'style') this.paragraph(token, role);
    else if (name === 'esbe') this.close({ ...token, name: 'esb' }, 'note');
    else if (!role) this.unknown(token);
    // A line's end after a style only ends the marker.
    if (!this.note) this.append(role === 'span' || role === 'style' ? text.replace(/^(?:\r*\n|\r)/, '') : text);
  }

  private close(token: Token, role: Role | undefined): void {
    const { name } = token;
    const span = role === 'span' ? this.spans[name] : undefined;
    if (span) {
      span.isClosed = true;
      this.spans = { ...this.spans, [name]: undefined };
    } else if (this.loose?.token.name === name && name) {
      this.spoil(this.report(this.loose.token.offset, FAULTS.acrossVerses(name)), this.loose.from);
      this.loose = undefined;
    } else if (name && role !== 'style') {
      this.doubt(token, FAULTS.unopened(name));
    }
  }

  private milestone(token: Token): void {
    if (token.name === 'vid') this.identifyVerse(token);
    else if (token.name === 'wj' && token.form === 'start') this.openSpan(token);
    else if (token.name === 'wj') this.close(token, 'span');
    else if (token.form === 'end') this.verse?.words.endPhrase();
  }

  private paragraph(token: Token, stated: Role): void {
    const { name, level, text } = token;
    // Some editors divide a book into chunks with an empty "\s5".
    const role = name + level === 's5' && !/^[^\r\n]*\p{L}/u.test(text) ? 'gap' : stated;
    this.paragraphs.begin(token, role);
    if (role === 'gap' || role === 'remark') return;
    for (const span of Object.values(this.spans)) if (span) span.to ??= this.begun.length - 1;
    if (role === 'heading' && this.chapterOffset < 0)
      this.headers.set(
        name + level,
        tidyText(text)
          .replace(/[\s|]+/g, ' ')
          .trim(),
      );
  }

  private number(token: Token): void {
    const { name, text, offset } = token;
    this.abandonNote();
    const number = readNumber(text);
    if (!number || (name === 'c' && (number.verse === 0 || number.through !== number.verse))) {
      this.lose(token, FAULTS.noNumber(name));
      if (name === 'c') this.beginChapter(0, offset);
    } else if (name === 'c') {
      this.beginChapter(number.verse, offset);
    } else if (this.chapterOffset < 0) {
      this.lose(token, FAULTS.noChapter());
      this.beginChapter(0, offset);
    } else {
      this.beginVerse(number, offset);
      this.append(number.rest);
    }
  }

  /** `\vid` says where a fragment lies, in place of `\c` and `\v`. */
  private identifyVerse(token: Token): void {
    const [, code, chapter, verses] = /(?:\|\s*|ref=")(\w{3}) ?(\d{1,3})(?::([\da-z-]+))?/.exec(token.attributes) ?? [];
    const header = /\bh="([^"]+)"/.exec(token.attributes)?.[1];
    if (header && !this.headers.has('h')) this.headers.set('h', header);
    if (!code) return;
    if (this.book && BOOK_CODES.get(code) !== this.book) {
      this.lose(token, FAULTS.otherBook(code));
      this.beginChapter(0, token.offset);
      return;
    }
    const number = readNumber(verses ?? '');
    if (Number(chapter) !== this.chapter) this.beginChapter(Number(chapter), token.offset);
    if (number && number.verse !== this.verse?.verse) this.beginVerse(number, token.offset);
  }

  private beginChapter(chapter: number, offset: number): void {
    this.chapter = chapter;
    this.chapterOffset = offset;
    this.enter(undefined);
  }

  private beginVerse({ verse, through, segments }: VerseNumber, offset: number): void {
    const { chapter, chapterOffset } = this;
    const words = new VerseWords(this.language);
    // Some files number a Psalm's title 0.
    const first = through > 0 ? Math.max(verse, 1) : 0;
    const opened = { chapter, chapterOffset, verse: first, through, segments, offset, words };
    this.enter(chapter && first ? opened : undefined);
    if (this.verse) this.begun.push(this.verse);
  }

  private enter(verse: OpenVerse | undefined): void {
    this.verse = verse;
    this.paragraphs.beginVerse(verse?.words);
  }

  private append(text: string): void {
    const spaced = /[~/]/.test(text) ? text.replaceAll('//', '\n').replaceAll('~', '\u00a0') : text;
    this.paragraphs.add(spaced, this.spans);
  }

  private readNote(note: Unclosed, token: Token): void {
    const { name } = note.token;
    if (name === 'esb' ? token.name === 'esbe' : token.name === name && token.form === 'close') {
      this.note = undefined;
      if (name === 'esb') this.verse?.words.breakOff();
      else this.verse?.words.passNote();
      this.append(token.text);
    } else if (token.name === name) {
      // The second note's end would otherwise pass for the first's, and take the words between them.
      this.abandonNote();
      this.note = this.unclosed(token);
    }
  }

  private abandonNote(): void {
    if (this.note) this.doubt(this.note.token, FAULTS.unclosedNote(this.note.token.name));
    this.loose = this.note ?? this.loose;
    this.note = undefined;
  }

  private openSpan(token: Token): void {
    this.abandonSpan(token.name);
    this.spans = { ...this.spans, [token.name]: this.unclosed(token) };
  }

  /** It could have ended anywhere up to the end of its paragraph. */
  private abandonSpan(name: string): void {
    const span = this.spans[name];
    if (span) this.spoil(this.report(span.token.offset, FAULTS.unclosedSpan(name)), span.from, span.to);
  }

  private unknown(token: Token): void {
    const fault = FAULTS.unknownMarker(token.name + token.level);
    BEFORE_NUMBER.lastIndex = token.offset;
    // With no words of its own, it can put none on a card. What a project's own "z" marker means is not known.
    if (BEFORE_NUMBER.test(this.usfm) && !token.name.startsWith('z')) this.report(token.offset, fault);
    else this.doubt(token, fault);
    if (!this.loose || !/^[fx]/.test(token.name)) this.loose = this.unclosed(token);
  }

  private unclosed(token: Token): Unclosed {
    return { token, isClosed: false, from: this.begun.length - (this.verse && this.paragraphs.isScripture ? 1 : 0) };
  }

  /** For a fault that reaches no further than the verse being read. */
  private doubt({ offset }: Token, fault: Fault): void {
    if (this.verse?.flaw) return;
    const flaw = this.report(offset, fault);
    if (this.verse) this.verse.flaw = flaw;
  }

  /** For words that belong to no known verse. They may be the end of the one before, which stands for them. */
  private lose(token: Token, fault: Fault): void {
    if (this.begun.length === 0) {
      const [chapter, words] = [this.chapter || 1, new VerseWords(this.language)];
      this.begun.push({ chapter, chapterOffset: -1, verse: 1, through: 1, segments: [], offset: token.offset, words });
    }
    this.spoil(this.report(token.offset, fault), this.begun.length - 1);
    this.enter(undefined);
  }

  private spoil(flaw: Flaw, from: number, to = this.begun.length - 1): void {
    for (const verse of this.begun.slice(from, to + 1)) verse.flaw ??= flaw;
  }
}
