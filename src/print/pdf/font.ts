// The objects that describe an embedded font (ISO 32000-1, 9.7 to 9.10).

import { fingerprint } from '../../core/files.js';
import { type Font, fontOf } from '../../layout/fonts.js';
import type { Resource } from '../../layout/frame.js';
import { inBatchesOf } from '../batches.js';

/** A plain string is written as a name. Text needs `pdfText`. */
export type Dictionary = Record<string, unknown>;

/** Writes an object, and gives what refers to it. The stream is deflated, unless the entries name a filter. */
type AddObject = (entries: Dictionary, stream?: Uint8Array) => unknown;

/** A glyph as some characters. In Arabic or Hindi one glyph stands for different ones in different words. */
interface Use {
  readonly text: string;
  /** Four hexadecimal digits. */
  readonly code: string;
  /** The same two bytes inside a literal string, where they take half the room and deflate sooner. */
  readonly literal: string;
  /** In thousandths of the size. */
  readonly width: number;
}

interface CarriedGlyph {
  /** Its number in the subset. */
  readonly number: number;
  readonly width: number;
  /** By their text. */
  readonly uses: Map<string, Use>;
}

const SYMBOLIC = 4;
const ITALIC = 64;
/** The most that one block of a character map may hold. */
const BLOCK = 100;
/** For a glyph that stands for no character, such as a letter's dots. Without any, a reader would make one up. */
const NO_TEXT = '\u200b';

export function pdfText(text: string): unknown {
  return Object(text);
}

/** One font of one PDF, which carries only the glyphs that are drawn. */
export class PdfFont {
  private readonly font: Font;
  /** By id, in the order of the subset, which always begins with the missing glyph. */
  private readonly carried = new Map<number, CarriedGlyph>([[0, { number: 0, width: 0, uses: new Map() }]]);
  private codes = 1;

  constructor(resource: Resource) {
    this.font = fontOf(resource);
  }

  /** The file will carry the glyph, and give it this text. */
  carry(id: number, text: string): Use {
    let glyph = this.carried.get(id);
    if (!glyph) {
      glyph = { number: this.carried.size, width: this.font.advance(id), uses: new Map() };
      this.carried.set(id, glyph);
    }
    let use = glyph.uses.get(text);
    if (!use) {
      const code = (this.codes++).toString(16).padStart(4, '0');
      use = { text, width: glyph.width, code, literal: literalOf(code) };
      glyph.uses.set(text, use);
    }
    return use;
  }

  /** The entries of the font object that pages name. */
  dictionary(add: AddObject): Dictionary {
    const { font } = this;
    const { ascent, descent, italicAngle, bounds } = font.metrics;
    const [ids, glyphs] = [[...this.carried.keys()], [...this.carried.values()]];
    const name = `${subsetTag(font, ids)}+${font.postscriptName.replace(/[^\w-]/g, '')}`;
    const { isCff, data } = font.subset(ids);
    const file = add(isCff ? { Subtype: 'CIDFontType0C' } : { Length1: data.length }, data);
    const descriptor = add({
      Type: 'FontDescriptor',
      FontName: name,
      Flags: SYMBOLIC + (italicAngle ? ITALIC : 0),
      FontBBox: bounds,
      ItalicAngle: italicAngle,
      Ascent: ascent,
      Descent: descent,
      CapHeight: 1000 * font.capHeight,
      StemV: 0,
      [isCff ? 'FontFile3' : 'FontFile2']: file,
    });
    const CIDSystemInfo = { Registry: pdfText('Adobe'), Ordering: pdfText('Identity'), Supplement: 0 };
    const descendant = add({
      Type: 'Font',
      ...(isCff ? { Subtype: 'CIDFontType0' } : { Subtype: 'CIDFontType2', CIDToGIDMap: 'Identity' }),
      BaseFont: name,
      CIDSystemInfo,
      FontDescriptor: descriptor,
      W: [0, glyphs.map(({ width }) => width)],
    });
    const uses = glyphs.flatMap(({ number, uses }) => [...uses.values()].map((use) => ({ ...use, number })));
    const texts = uses.map(({ code, text }) => `<${code}><${hex(text || NO_TEXT)}>`);
    const numbers = uses.map(({ code, number }) => `<${code}> ${number}`);
    const CMapName = `${subsetTag(font, ids)}-H`;
    const ownEncoding = (): unknown =>
      add({ Type: 'CMap', CMapName, CIDSystemInfo }, characterMap(CMapName, 'cidchar', numbers));
    return {
      Type: 'Font',
      Subtype: 'Type0',
      BaseFont: name,
      Encoding: uses.every(({ code, number }) => Number.parseInt(code, 16) === number) ? 'Identity-H' : ownEncoding(),
      DescendantFonts: [descendant],
      ToUnicode: add({}, characterMap('Adobe-Identity-UCS', 'bfchar', texts)),
    };
  }
}

/** A reader would take a bare carriage return for a line feed. */
function literalOf(code: string): string {
  const bytes = Buffer.from(code, 'hex').toString('latin1');
  return bytes
    .replace(/[()\\]/g, '\\$&')
    .replaceAll('\r', '\\r')
    .replaceAll('\n', '\\n');
}

/** As UTF-16. */
export function hex(text: string): string {
  return Buffer.from(text, 'utf16le').swap16().toString('hex');
}

/** Six capitals that differ for each subset, so that a shop which merges files does not take one for another. */
function subsetTag({ resource }: Font, ids: readonly number[]): string {
  const digits = [...fingerprint(resource.hash + ids).slice(0, 6)];
  return digits.map((digit) => String.fromCharCode(65 + Number.parseInt(digit, 16))).join('');
}

/** From each code to its glyph (`cidchar`), or to its text (`bfchar`), which is what a search or a copy reads. */
function characterMap(name: string, kind: 'cidchar' | 'bfchar', entries: readonly string[]): Buffer {
  const [ordering, type] = kind === 'bfchar' ? ['UCS', 2] : ['Identity', 1];
  const lines = [
    '/CIDInit /ProcSet findresource begin 12 dict begin begincmap',
    `/CIDSystemInfo << /Registry (Adobe) /Ordering (${ordering}) /Supplement 0 >> def`,
    `/CMapName /${name} def /CMapType ${type} def`,
    '1 begincodespacerange <0000><ffff> endcodespacerange',
    ...inBatchesOf(BLOCK, entries).flatMap((block) => [`${block.length} begin${kind}`, ...block, `end${kind}`]),
    'endcmap CMapName currentdict /CMap defineresource pop end end',
  ];
  return Buffer.from(lines.join('\n'));
}
