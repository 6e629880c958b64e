// USX and USFX, which both spell USFM in XML. Their markers are handed on, so one reader says which are Scripture.
import { BOOK_CODES } from '../usfm/index.js';
import type { Closer, Tag } from './parse.js';
import type { UsfmWriter } from './writer.js';

const BOOK_NAME = /^(?:h1?|toc[123]|cl)$/;
/** Any marker but those that would begin a book, a chapter or a verse. */
const MARKER = /^(?!(?:id|c|v)\d*$)[a-z]{1,20}\d{0,2}$/i;
const USX_ASIDES = new Set(['note', 'figure', 'sidebar']);
const USFX_ASIDES = new Set('f fe ef x ex fig id ide rem ca cp va vp fm rq generated'.split(' '));
const USFX_PARAGRAPHS = new Set('p q d s b mt h toc cl'.split(' '));

export function openUsx(tag: Tag, out: UsfmWriter): Closer | undefined {
  const style = tag.attribute('style') ?? '';
  switch (tag.name) {
    case 'book':
      beginBook(tag.attribute('code'), out);
      return out.aside();
    case 'chapter':
      if (tag.attribute('eid') === undefined) out.beginChapter(tag.attribute('number'));
      return undefined;
    case 'verse':
      if (tag.attribute('eid') === undefined) out.beginVerse(tag.attribute('number'));
      else out.endVerse();
      return undefined;
    case 'para':
      return paragraph(style, out);
    case 'char':
      return characters(style, out);
    case 'row':
      return out.paragraph('p');
    case 'cell':
    case 'optbreak':
      out.text(' ');
      return undefined;
    case 'ref':
    case 'link':
    case 'table':
    case 'list':
      return undefined;
    default:
      return USX_ASIDES.has(tag.name) ? out.aside() : out.unknown(tag.name);
  }
}

export function openUsfx(tag: Tag, out: UsfmWriter): Closer | undefined {
  const { name } = tag;
  switch (name) {
    case 'languagecode':
      return out.credit('language');
    case 'book':
      beginBook(tag.attribute('id'), out);
      return () => out.beginBook();
    case 'c':
      out.beginChapter(tag.attribute('id'));
      return undefined;
    case 'v':
      out.beginVerse(tag.attribute('id'));
      return undefined;
    case 've':
      out.endVerse();
      return undefined;
    case 'tr':
      return out.paragraph('p');
    case 'usfx':
    case 'w':
    case 'ref':
    case 'table':
    case 'quotestart':
    case 'quoteend':
    case 'quoteremind':
      return undefined;
  }
  if (USFX_ASIDES.has(name)) return out.aside();
  if (/^(?:t[hc][rc]?|optionallinebreak)$/.test(name)) return void out.text(' ');
  const marker = tag.attribute('style') || (tag.attribute('sfm') ?? name) + (tag.attribute('level') ?? '');
  return USFX_PARAGRAPHS.has(name) ? paragraph(marker, out) : characters(marker, out);
}

function beginBook(typed: string | undefined, out: UsfmWriter): void {
  const code = typed?.trim().toUpperCase() ?? '';
  out.beginBook(BOOK_CODES.has(code) ? code : undefined, code);
}

function paragraph(marker: string, out: UsfmWriter): Closer | undefined {
  if (BOOK_NAME.test(marker) && out.chapter === 0) return out.aside((name) => out.nameBook(marker, name));
  if (marker === 'rem') return out.aside();
  return MARKER.test(marker) ? out.paragraph(marker) : out.unknown('para');
}

function characters(marker: string, out: UsfmWriter): Closer | undefined {
  if (marker === 'w') return undefined;
  return MARKER.test(marker) ? out.style(marker) : out.unknown('char');
}
