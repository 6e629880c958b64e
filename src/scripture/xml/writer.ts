// Writes USFM as an XML file is walked. A method that begins something returns what ends it.
import type { Closer } from './parse.js';

/** What a Bible's files say of it, as they say it. */
export interface Credits {
  initials?: string;
  title?: string;
  language?: string;
  rights?: string;
}

interface WrittenVerse {
  /** Such as `JHN 3:16`. */
  readonly place: string;
  readonly chapter: number;
  readonly number: string;
  /** The paragraph that it begins, if any. */
  opening?: string;
  body: string;
  isDoubtful?: boolean;
}

interface WrittenBook {
  /** The text of `\h`, `\toc2` and the like. */
  readonly names: Map<string, string>;
  readonly verses: WrittenVerse[];
}

/** The USFM reader lets no card quote a verse with a marker that it does not know. */
const DOUBT = '\\zdoubtful ';
const VERSE_NUMBER = /^0*[1-9]\d{0,2}[a-z]?(?:[-,]0*[1-9]\d{0,2}[a-z]?)?$/;
/** Paragraphs that are surely Scripture, so that a verse's number can be put inside them. */
const SCRIPTURE = /^(?:p|m|q|pi|li)\d?$/;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3001-\u303f\uff01-\uff60]/u;

export class UsfmWriter {
  readonly credits: Credits = {};
  /** By USFM code. */
  readonly books: Map<string, WrittenBook> = new Map();
  /** The file's names for those outside the 66 that have verses. */
  readonly otherBooks: Set<string> = new Set();
  chapter: number = 0;
  private code = '';
  private bookName = '';
  private verse: WrittenVerse | undefined;
  private readonly styles: { readonly marker: string }[] = [];
  private writtenStyles: readonly string[] = [];
  private readonly paragraphs: string[] = [];
  private dueParagraph: string | undefined;
  private dueSpace = '';
  /** Whether the due space was only there for a note or a tag. */
  private isSpaceLoose = false;
  private lastLetter = '';
  /** Whether there have been words outside any verse, since the last one. */
  private isAstray = false;
  /** Words go to the last of these, if there is one, and not into the verse. */
  private readonly asides: { text: string }[] = [];

  /** `warn` is told of each fault while the walk is at its place. */
  constructor(readonly warn: (message: string) => void) {}

  get isInVerse(): boolean {
    return this.verse !== undefined;
  }

  get isAside(): boolean {
    return this.asides.length > 0;
  }

  /** Without a code, what follows is passed over. */
  beginBook(code = '', name = ''): void {
    this.bookName = name;
    if (code === this.code) return;
    this.beginChapter('');
    this.code = code;
    if (code && !this.books.has(code)) this.books.set(code, { names: new Map(), verses: [] });
  }

  /** The first of each sort is kept. */
  nameBook(marker: string, name = ''): void {
    const names = this.books.get(this.code)?.names;
    const words = name.replace(/\s+/g, ' ').trim();
    if (words && !words.includes('\ufffd') && !names?.has(marker)) names?.set(marker, words);
  }

  beginChapter(number = ''): void {
    this.endVerse();
    this.chapter = /^\s*\d{1,3}\s*$/.test(number) ? Number(number) : 0;
  }

  beginVerse(typed = ''): Closer {
    this.endVerse();
    const number = typed.replace(/[\s\p{Cf}]/gu, '').replace('–', '-');
    const { chapter, code, dueParagraph: opening } = this;
    if (code && chapter && VERSE_NUMBER.test(number)) {
      const before = this.books.get(code)?.verses.at(-1);
      if (this.isAstray && before?.chapter === chapter) {
        this.warn(`The words after ${before.place} are in no verse, so they are left out.`);
      }
      this.isAstray = false;
      this.verse = { place: `${code} ${chapter}:${number}`, chapter, number, opening, body: '' };
      this.dueParagraph = undefined;
      this.books.get(code)?.verses.push(this.verse);
    } else if (code && number !== '0') {
      this.warn(`A verse of ${code} has no chapter and number that can be read, so it is left out.`);
    } else if (!code && this.bookName) this.otherBooks.add(this.bookName);
    return () => this.endVerse();
  }

  endVerse(): void {
    this.restyle([]);
    this.verse = undefined;
    this.dueSpace = '';
    this.lastLetter = '';
  }

  paragraph(marker: string): Closer | undefined {
    if (this.isAside) return undefined;
    this.paragraphs.push(marker);
    this.dueParagraph = marker;
    return () => {
      this.paragraphs.pop();
      this.dueParagraph = this.paragraphs.at(-1) ?? 'p';
    };
  }

  /** For a paragraph or a line that has no end of its own. */
  breakTo(marker: string): void {
    if (!this.isAside) this.dueParagraph = marker;
  }

  style(...markers: string[]): Closer {
    const styles = markers.map((marker) => ({ marker }));
    this.styles.push(...styles);
    return this.closer(() => {
      for (const style of styles) this.styles.splice(this.styles.indexOf(style), 1);
    });
  }

  /** For words that are not Scripture. `keep` is given them at their end. */
  aside(keep?: (text: string) => void): Closer {
    const aside = { text: '' };
    this.asides.push(aside);
    return this.closer(() => {
      if (!this.asides.includes(aside)) return;
      this.asides.splice(this.asides.indexOf(aside), 1);
      this.loosenSpace();
      keep?.(aside.text);
    });
  }

  credit(key: keyof Credits): Closer {
    return this.aside((text) => {
      this.credits[key] ||= text.replace(/\s+/g, ' ').trim();
    });
  }

  /** For an element whose words may or may not be Scripture. */
  unknown(name: string): Closer {
    const { verse } = this;
    const length = verse?.body.length;
    return () => {
      if (verse?.body.length !== length) this.doubt(`has words in <${name}>, which may not be Scripture`, verse);
    };
  }

  /** A space that has just been met is dropped if a comma or the like follows. */
  loosenSpace(): void {
    this.isSpaceLoose = true;
  }

  /** Keeps a verse off the cards. */
  doubt(clause: string, verse: WrittenVerse | undefined = this.verse): void {
    if (!verse || verse.isDoubtful) return;
    verse.isDoubtful = true;
    this.warn(`${verse.place} ${clause}, so no card can quote it.`);
  }

  text(text: string): void {
    const { verse } = this;
    const aside = this.asides.at(-1);
    if (aside) aside.text += text;
    if (!aside && !verse) this.isAstray ||= SCRIPTURE.test(this.paragraphs.at(-1) ?? 'p') && /\p{L}/u.test(text);
    if (aside || !verse) return;
    for (const [index, piece] of text.split(/((?:[ \t]*\n)+[ \t]*)/).entries()) {
      const words = piece.replace(/[ \t\n]+/g, ' ').replace(/^ | $/g, '');
      if (index % 2 === 1) this.dueSpace = '\n';
      else if (/^[ \t]/.test(piece)) this.dueSpace ||= ' ';
      if (!words) continue;
      this.write(verse, words);
      this.dueSpace = /[ \t]$/.test(piece) ? ' ' : '';
    }
  }

  /** Undefined for a book without words. */
  usfmOf(code: string): string | undefined {
    const { names = [], verses = [] } = this.books.get(code) ?? {};
    const lines = [`\\id ${code}`, '\\usfm 3.1', ...Array.from(names, ([key, name]) => `\\${key} ${escaped(name)}`)];
    let last = 0;
    for (const { chapter, number, opening, body, isDoubtful } of verses.filter(({ body }) => body)) {
      if (chapter !== last) lines.push(`\\c ${chapter}`);
      if (opening || chapter !== last) lines.push(`\\${opening ?? 'p'}`);
      lines.push(`\\v ${number} ${isDoubtful ? DOUBT : ''}${body}`);
      last = chapter;
    }
    return last ? `${lines.join('\n')}\n` : undefined;
  }

  private write(verse: WrittenVerse, words: string): void {
    if (words.includes('\ufffd')) this.doubt('has a letter or an entity that cannot be read');
    const styles = [...new Set(this.styles.map(({ marker }) => marker))];
    const paragraph = this.dueParagraph;
    const differs = this.writtenStyles.findIndex((marker, index) => marker !== styles[index]);
    if (paragraph || differs >= 0) this.restyle(paragraph ? [] : styles.slice(0, differs));
    if (paragraph && !verse.body && SCRIPTURE.test(paragraph)) verse.opening = paragraph;
    else if (paragraph) verse.body += `\n\\${paragraph} `;
    else if (this.needsSpace(words)) verse.body += ' ';
    this.restyle(styles);
    verse.body += escaped(words);
    this.lastLetter = words.slice(-1);
    this.dueParagraph = undefined;
    this.isSpaceLoose = false;
  }

  private needsSpace(words: string): boolean {
    if (!this.dueSpace || !this.lastLetter) return false;
    if (this.dueSpace === '\n' && UNSPACED.test(this.lastLetter) && UNSPACED.test(words.charAt(0))) return false;
    // French sets a space before its taller stops.
    const stop = /^fr/i.test(this.credits.language ?? '') ? /^[,.)](?!\.)/ : /^[,.);:!?](?!\.)/;
    return !((this.isSpaceLoose || this.dueSpace === '\n') && stop.test(words));
  }

  /** `styles` begins with the written ones, or they begin with it. */
  private restyle(styles: readonly string[]): void {
    const { verse, writtenStyles: written } = this;
    if (!verse || styles.length === written.length) return;
    const spelt = (marker: string, depth: number): string => `\\${depth > 0 ? '+' : ''}${marker}`;
    for (const marker of written.map(spelt).slice(styles.length).reverse()) verse.body += `${marker}*`;
    for (const marker of styles.map(spelt).slice(written.length)) verse.body += `${marker} `;
    this.writtenStyles = styles;
  }

  /** What was never closed has reached every verse since it began. */
  private closer(close: () => void): Closer {
    const verses = this.books.get(this.code)?.verses ?? [];
    const first = verses.length - (this.verse ? 1 : 0);
    return (isForced) => {
      close();
      for (const verse of isForced ? verses.slice(first) : []) this.doubt('lies in a tag that is not closed', verse);
    };
  }
}

/** USFM 3.1's escapes. A slash is markup only beside another, which may be in the next piece of text. */
function escaped(text: string): string {
  return text.replace(/[\\~|]|(?<=^|\/)\//g, '\\$&');
}
