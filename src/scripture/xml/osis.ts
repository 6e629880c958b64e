// OSIS. Verses, quotations and lines may each hold their words, or lie between two empty tags, `sID` and `eID`.
import { BOOK_CODES } from '../usfm/index.js';
import type { Closer, Tag, XmlReader } from './parse.js';
import type { Credits, UsfmWriter } from './writer.js';

const CODES = new Map(Array.from(BOOK_CODES, ([code, id]) => [id.toLowerCase(), code]));
const CREDITS = new Map<string, keyof Credits>([
  ['title', 'title'],
  ['language', 'language'],
  ['rights', 'rights'],
]);
const ASIDES = new Set('note head speaker figure caption rdg index titlepage castlist'.split(' '));
const PLAIN = new Set(
  'w a abbr name foreign inscription mentioned reference salute signed closer speech date list table label rdggrp'.split(
    ' ',
  ),
);
/** A book, a chapter, a verse and its part, after any work's name: `KJV:John.3.16!a`. */
const VERSE_ID = /^(?:[^:]*:)?(\w+)\.(\d+)\.(\d+)(?:[!.]?([a-z]))?(?:!.*)?$/;
const LONGEST_BOOK_NAME = 30;

export class OsisReader implements Pick<XmlReader, 'open'> {
  private readonly milestones = new Map<string, Closer | undefined>();
  private ends: ReadonlySet<string | undefined> | undefined;
  private endPsalmTitle: Closer | undefined;
  private works = 0;

  constructor(
    private readonly out: UsfmWriter,
    private readonly xml: string,
  ) {}

  open(tag: Tag): Closer | undefined {
    // Most tags of a Bible with Strong's numbers are these, and their attributes are long.
    if (tag.name === 'w') return undefined;
    const [start, end] = [tag.attribute('sID'), tag.attribute('eID')];
    if (end !== undefined) return this.endMilestone(tag, end);
    if (start === undefined) return this.begin(tag);
    if (tag.name === 'q' && !this.hasEnd(start)) {
      if (isOfJesus(tag)) this.out.doubt('begins words of Jesus that never end');
      return this.quotationMark(tag);
    }
    this.milestones.set(`${tag.name} ${start}`, this.begin(tag));
    return undefined;
  }

  private endMilestone(tag: Tag, id: string): undefined {
    const key = `${tag.name} ${id}`;
    if (tag.name === 'q') this.quotationMark(tag);
    this.milestones.get(key)?.();
    this.milestones.delete(key);
  }

  private hasEnd(id: string): boolean {
    this.ends ??= new Set(Array.from(this.xml.matchAll(/\beID=["']([^"']*)/g), (match) => match[1]));
    return this.ends.has(id);
  }

  private begin(tag: Tag): Closer | undefined {
    const { out } = this;
    const type = tag.attribute('type') ?? '';
    const credit = tag.parent?.name === 'work' && this.works === 1 && CREDITS.get(tag.name);
    if (credit) return out.credit(credit);
    switch (tag.name) {
      case 'osistext':
        out.credits.initials = tag.attribute('osisIDWork');
        out.credits.language = tag.attribute('xml:lang')?.replace(/^und$/, '');
        return undefined;
      case 'work':
        // Later ones are works that it cites, such as Strong's dictionary.
        this.works++;
        return undefined;
      case 'div':
        return this.division(tag, type);
      case 'chapter':
        out.beginChapter(tag.attribute('osisID')?.split('.').at(-1));
        return () => out.endVerse();
      case 'verse':
        return isInNote(tag) ? undefined : this.verse(tag.attribute('osisID') ?? tag.attribute('sID') ?? '');
      case 'title':
        return this.title(tag, type);
      case 'milestone':
        if (/^x-usfm-(?:h|toc[123])$/.test(type)) out.nameBook(type.slice('x-usfm-'.length), tag.attribute('n'));
        return type === 'cQuote' ? this.quotationMark(tag) : undefined;
      case 'q':
        return this.quotation(tag);
      case 'transchange':
        return type === 'added' || type === '' ? out.style('add') : undefined;
      case 'divinename':
        return out.style('nd');
      case 'hi':
        return type === 'small-caps' ? out.style('nd') : undefined;
      case 'seg':
        // The second of two readings.
        return type === 'x-variant' && tag.attribute('subType') === 'x-2' ? out.aside() : undefined;
      case 'l':
        return out.paragraph(type === 'selah' ? 'qr' : `q${/^[1-4]$/.exec(tag.attribute('level') ?? '') ?? 1}`);
      case 'lg':
        return out.paragraph('q1');
      case 'item':
        return out.paragraph('li1');
      case 'p':
      case 'row':
        return out.paragraph('p');
      case 'lb':
      case 'cell':
        out.text(' ');
        return undefined;
      default:
        if (ASIDES.has(tag.name)) return out.aside();
        return PLAIN.has(tag.name) ? undefined : out.unknown(tag.name);
    }
  }

  private division(tag: Tag, type: string): Closer | undefined {
    const { out } = this;
    if (type === 'book') {
      const book = tag.attribute('osisID')?.replace(/^.*:/, '') ?? '';
      out.beginBook(CODES.get(book.toLowerCase()), book);
      return () => out.endVerse();
    }
    if (type === 'paragraph' || type === 'x-p') out.breakTo('p');
    const isApart = /^(?:colophon|introduction|glossary|commentary)$/.test(type) && out.isInVerse;
    return isApart && tag.attribute('sID') === undefined ? out.aside() : undefined;
  }

  /** Verses that are joined have all of their ids in one. */
  private verse(osisId: string): Closer {
    const { out } = this;
    const ids = osisId.trim().split(/\s+|-(?=\w+\.)/);
    const [first, ...others] = ids.map((id) => VERSE_ID.exec(id));
    const [, book, chapter, verse = '', part = ''] = first ?? [];
    if (book) out.beginBook(CODES.get(book.toLowerCase()), book);
    if (book) out.beginChapter(chapter);
    // In a Bible that counts a psalm's title as a verse, the verse begins inside it.
    this.endPsalmTitle?.();
    const isRun = others.every((id, index) => {
      const step = Number(id?.[3]) - Number(verse);
      return id?.[1] === book && id?.[2] === chapter && (osisId.includes('-') ? step > 0 : step === index + 1);
    });
    const last = isRun ? others.at(-1)?.[3] : undefined;
    const close = out.beginVerse(last ? `${verse}${part}-${last}` : verse + part);
    if (!isRun) out.doubt('is joined to a verse that does not follow it in its chapter');
    return close;
  }

  private title(tag: Tag, type: string): Closer {
    const { out } = this;
    const isOfBook = out.chapter === 0 && /^(?:main|runningHead)$/.test(type) && tag.attribute('level') !== '2';
    if (isOfBook) out.nameBook('toc2', tag.attribute('short'));
    const close = out.aside((words) => {
      const marker = type === 'main' ? 'toc1' : 'h';
      if (isOfBook && words.trim().length <= LONGEST_BOOK_NAME) out.nameBook(marker, words);
    });
    if (type === 'psalm') this.endPsalmTitle = close;
    return close;
  }

  private quotation(tag: Tag): Closer {
    const close = isOfJesus(tag) ? this.out.style('wj') : undefined;
    const closingMark = tag.attribute('sID') === undefined ? tag.attribute('marker') : undefined;
    this.quotationMark(tag);
    return (isForced) => {
      this.out.text(closingMark ?? '');
      close?.(isForced);
    };
  }

  private quotationMark(tag: Tag): undefined {
    this.out.text(tag.attribute('marker') ?? '');
  }
}

function isOfJesus(tag: Tag): boolean {
  return tag.attribute('who')?.toLowerCase() === 'jesus';
}

function isInNote({ parent }: Tag): boolean {
  return parent?.name === 'note';
}
