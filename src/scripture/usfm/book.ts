import { comparePositions } from '../../rules/references.js';
import { type Opening, type WordingPiece, wordingOf } from '../marks.js';
import { SPACE, textOf } from '../spans.js';
import type { StoredVerse } from '../translation.js';

/** What a marker does to the words after it. */
type Role =
  /** Starts a paragraph, a line or a cell of Scripture. */
  | 'paragraph'
  /** Starts a paragraph that is not Scripture: a title, a heading, an introduction. */
  | 'heading'
  /** Holds something that is not Scripture, up to its closing marker. */
  | 'note'
  /** Marks words that stay in the verse. */
  | 'style';

const MARKERS: Record<Role, string> = {
  paragraph: 'p m po pr cls pmo pm pmc pmr pi mi nb pc ph b q qr qc qm lh li lf lim tr th thr thc tc tcr tcc pb',
  heading: `ide sts usfm restore h toc toca mt mte ms mr s sr r d sp sd qa qd cl cp cd lit periph
    imt imte is ip ipi ipc im imi ipq imq ipr iq ib ili iot io iex ie`,
  note: 'f fe ef x ex fig rq va vp ca cat esb',
  style: `wj add nd w wg wh wa rb pro qs qac qt bk dc k ord pn png addpn sig sls tl em bd it bdit no sc sup jmp ref
    lik liv litl ior iqt ndx fm xt ts`,
};

const ROLES: ReadonlyMap<string, Role> = new Map(
  Object.entries(MARKERS).flatMap(([role, names]) => names.split(/\s+/).map((name) => [name, role as Role] as const)),
);

export interface UsfmBook {
  readonly verses: readonly StoredVerse[];
  /** The text of `\h`, `\toc1` and the like, before the first chapter. */
  readonly headers: ReadonlyMap<string, string>;
}

/** Reports a problem at an offset in the book's text. */
export type Report = (offset: number, severity: 'error' | 'warning', message: string, hint: string) => void;

interface OpenVerse {
  readonly chapter: number;
  readonly verse: number;
  readonly through: number;
  readonly offset: number;
  readonly spans: WordingPiece[];
  flaw?: StoredVerse['flaw'];
}

// The marker's name, its level, a milestone's side, a closing star, and the text up to the next marker.
const TOKEN = /\\\+?([A-Za-z]*)(\d*)(?:-(\d+|[se]))?(?:(\*)|\s?)([^\\]*)/g;
const NUMBER = /^\s*0*([1-9]\d{0,2})([a-z]?)(?:\p{Cf}?( ?[-–] ?|,)([1-9]\d{0,2})[a-z]?)?(?:\s|$|(?=[^\p{L}\d,:.-]))/u;
// A bar is otherwise text: some scripts end a sentence with one.
const NAMED_ATTRIBUTE = /^\|\s*[\w-]+\s*=/;
const ENDS_ATTRIBUTES = /\\\+?(?:w[gha]?|rb|jmp|ref|xt|z\w*)?\*/y;
// Control characters, and the byte order marks of files that were joined end to end.
const UNPRINTABLE = /(?![\t\r\n])[\p{Cc}\u2028\u2029\ufeff]/gu;
const LINES = /^(?:q|qm|qr|qc|li|lim|ph)$/;
const KEPT_STYLES = ['wj', 'add', 'nd'];

/** Reads one book, from its `\id` on. */
export function readBook(usfm: string, report: Report): UsfmBook {
  return new BookReader(usfm, report).read();
}

class BookReader {
  private readonly begun: OpenVerse[] = [];
  private readonly headers = new Map<string, string>();
  /** The open styles, and whether each has a closing marker to wait for. */
  private readonly styles = new Map<string, boolean>();
  private chapter = 0;
  private verse: OpenVerse | undefined;
  private inHeading = false;
  /** That of the line being read, and of the last line that had words. */
  private indent = 0;
  private lastIndent = 0;
  private isLineNew = false;
  private note: { readonly name: string; readonly offset: number } | undefined;

  constructor(
    private readonly usfm: string,
    private readonly report: Report,
  ) {}

  read(): UsfmBook {
    for (const token of this.usfm.matchAll(TOKEN)) this.take(token);
    this.abandonNote();
    return { verses: this.finish(), headers: this.headers };
  }

  private take(token: RegExpExecArray): void {
    const { 0: whole, 1: name = '', 2: level = '', 3: side, 4: closes, index: offset } = token;
    const next = offset + whole.length;
    const text = this.withoutAttributes(token[5] ?? '', next);
    // Some editors divide a book into chunks with an empty "\s5".
    const role = name + level === 's5' && !/^[^\r\n]*\p{L}/u.test(whole.slice(3)) ? 'paragraph' : ROLES.get(name);
    if (name === 'c' || name === 'v') {
      this.abandonNote();
      this.number(name, whole.slice(whole.indexOf(name) + 1), offset);
    } else if (this.note) {
      if (!(closes && name === this.note.name) && name !== 'esbe') return;
      this.note = undefined;
      this.append(text);
    } else if (closes) {
      this.styles.delete(name);
      this.append(text);
    } else if (name === 'id' || name === 'rem') {
      this.append(text.replace(/^[^\r\n]*/, ''));
    } else if (role === 'note') {
      this.note = { name, offset };
    } else if (role === 'paragraph' || role === 'heading') {
      this.endUnclosedStyles();
      this.verse?.spans.push(SPACE);
      this.inHeading = role === 'heading';
      if (!this.inHeading && !/^(?:b|pb|s)$/.test(name)) {
        this.indent = LINES.test(name) ? Math.min(Number(level) || (/^q[rc]$/.test(name) ? 2 : 1), 4) : 0;
      }
      if (name !== 'pb' && name !== 's') this.isLineNew = true;
      if (this.inHeading && !this.chapter) this.headers.set(name + level, text.replace(/[\s|]+/g, ' ').trim());
      if (this.inHeading && this.verse && /[\r\n]\S/.test(whole.replace(/[ \t]/g, '')))
        this.runOn(name + level, offset);
      this.append(text);
    } else {
      if (KEPT_STYLES.includes(name)) this.open(name, whole[1] === '+', offset, next);
      else if (!role && side !== 's' && side !== 'e') this.unknown(name + level, offset);
      this.append(text);
    }
  }

  private withoutAttributes(text: string, next: number): string {
    const bar = text.indexOf('|');
    if (bar < 0) return text;
    ENDS_ATTRIBUTES.lastIndex = next;
    return ENDS_ATTRIBUTES.test(this.usfm) || NAMED_ATTRIBUTE.test(text.slice(bar)) ? text.slice(0, bar) : text;
  }

  private number(name: 'c' | 'v', text: string, offset: number): void {
    const [whole, first, part, joint, last = first] = NUMBER.exec(text) ?? [];
    const previous = this.verse;
    this.endUnclosedStyles();
    this.inHeading = false;
    this.verse = undefined;
    if (!whole || Number(last) < Number(first) || (joint === ',' && Number(last) !== Number(first) + 1)) {
      this.report(offset, 'error', `\\${name} has no number that can be read`, 'Write \\c 3, \\v 16 or \\v 16-17.');
    } else if (name === 'c') {
      this.chapter = Number(first);
    } else if (!this.chapter) {
      this.report(offset, 'error', 'a verse comes before any chapter', 'Put a line such as \\c 1 above it.');
    } else {
      const opened = { chapter: this.chapter, verse: Number(first), through: Number(last), offset, spans: [] };
      // "\v 4b" carries on from "\v 4a".
      if (part && previous?.through === opened.verse && opened.through === opened.verse) this.verse = previous;
      else this.verse = this.begun[this.begun.push(opened) - 1];
      this.append(` ${text.slice(whole.length)}`);
    }
  }

  private append(text: string): void {
    if (!this.verse || this.inHeading || !text) return;
    const words = text
      .replace(/\/\/|¶/g, ' ')
      .replace(UNPRINTABLE, ' ')
      .replaceAll('~', '\u00a0')
      .normalize();
    if (/\S/.test(words)) this.verse.spans.push(...this.lineOpening(this.verse));
    this.verse.spans.push({
      // The divine name is in capitals, as in the KJV: a span has no small capitals.
      text: this.styles.has('nd') ? words.toUpperCase() : words,
      red: this.styles.has('wj'),
      supplied: this.styles.has('add'),
      isName: this.styles.has('nd'),
    });
  }

  private lineOpening({ spans }: OpenVerse): Opening[] {
    const { indent, lastIndent, isLineNew } = this;
    this.lastIndent = indent;
    this.isLineNew = false;
    if (isLineNew) return indent || lastIndent ? [{ kind: 'line', indent }] : [];
    return indent && !spans.some((piece) => 'kind' in piece) ? [{ kind: 'line', indent, isResumed: true }] : [];
  }

  private open(name: string, nested: boolean, offset: number, next: number): void {
    const again = new RegExp(`\\\\${nested ? '\\+' : ''}${name}\\b(\\*?)`, 'g');
    again.lastIndex = next;
    const closed = again.exec(this.usfm)?.[1] === '*';
    this.styles.set(name, closed);
    if (closed) return;
    const message = `\\${name} is not closed, so it ends with its verse or paragraph`;
    this.report(offset, 'warning', message, `Put \\${name}* after the last word that it marks.`);
  }

  private endUnclosedStyles(): void {
    for (const [name, closed] of this.styles) if (!closed) this.styles.delete(name);
  }

  private abandonNote(): void {
    if (!this.note) return;
    const { name, offset } = this.note;
    const closer = name === 'esb' ? '\\esbe' : `\\${name}*`;
    this.report(offset, 'error', `\\${name} is not closed, so it swallows the verse`, `End it with ${closer}.`);
    this.note = undefined;
  }

  private runOn(marker: string, offset: number): void {
    const message = `the line after \\${marker} is read as part of that heading, and is left out`;
    this.doubt(offset, message, `If it is Scripture, begin it with \\p. If not, join it to the line of \\${marker}.`);
  }

  private unknown(marker: string, offset: number): void {
    const message = `\\${marker.slice(0, 20)} is not a USFM marker`;
    const hint = 'Its words would be printed as Scripture. Correct or remove the marker.';
    // USFM keeps "z" for markers of a project's own.
    if (marker.startsWith('z')) this.doubt(offset, message, hint);
    else this.report(offset, 'error', message, hint);
  }

  /** For what spoils one verse at most, and so stops only a card that quotes it. */
  private doubt(offset: number, message: string, hint: string): void {
    this.report(offset, 'warning', message, hint);
    if (this.verse) this.verse.flaw ??= { message, hint };
  }

  private finish(): StoredVerse[] {
    return this.begun.sort(comparePositions).flatMap((opened, index) => {
      const { chapter, verse, through, offset, spans: pieces, flaw } = opened;
      const before = this.begun[index - 1];
      if (before?.chapter === chapter && before.through >= verse) {
        const hint = 'Correct the number, or look for a missing \\c above.';
        this.report(offset, 'error', `verse ${chapter}:${verse} comes twice`, hint);
        return [];
      }
      const wording = wordingOf(pieces);
      const text = textOf(wording.spans);
      return text ? [{ chapter, verse, through, text, ...wording, ...(flaw && { flaw }) }] : [];
    });
  }
}
