// The objects that describe an embedded font (ISO 32000-1, 9.7 to 9.10).

import { fingerprint } from '../../core/files.js';
import { type Font, fontOf } from '../../layout/fonts.js';
import type { Glyph, Resource } from '../../layout/frame.js';
import { inBatchesOf } from '../batches.js';
import { short } from '../numbers.js';

/** A plain string is written as a name. Text needs `pdfText`. */
export type Dictionary = Record<string, unknown>;

/** Writes an object, and gives what refers to it. The stream is deflated, unless the entries name a filter. */
type AddObject = (entries: Dictionary, stream?: Uint8Array) => unknown;

interface CarriedGlyph {
  readonly text: string;
  /** Its number in the subset, as four hexadecimal digits. */
  readonly code: string;
  /** In thousandths of the size. */
  readonly width: number;
}

const SYMBOLIC = 4;
const ITALIC = 64;
/** The most that one block of a character map may hold. */
const BLOCK = 100;

export function pdfText(text: string): unknown {
  return Object(text);
}

/** One font of one PDF, which carries only the glyphs that are drawn. */
export class PdfFont {
  private readonly font: Font;
  /** By id, in the order of the subset, which always begins with the missing glyph. */
  private readonly carried = new Map<number, CarriedGlyph>([[0, { text: '', code: '0000', width: 0 }]]);

  constructor(resource: Resource) {
    this.font = fontOf(resource);
  }

  /** A glyph's part of a string of codes, its kerning included. The file will carry it. */
  show({ id, text, advance, offset }: Glyph): string {
    let glyph = this.carried.get(id);
    if (!glyph) {
      glyph = { text, code: this.carried.size.toString(16).padStart(4, '0'), width: this.font.advance(id) };
      this.carried.set(id, glyph);
    }
    // An accent is drawn away from the pen.
    const right = offset?.[0] ?? 0;
    return moveLeft(-right) + glyph.code + moveLeft(right + glyph.width - advance);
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
    const descendant = add({
      Type: 'Font',
      ...(isCff ? { Subtype: 'CIDFontType0' } : { Subtype: 'CIDFontType2', CIDToGIDMap: 'Identity' }),
      BaseFont: name,
      CIDSystemInfo: { Registry: pdfText('Adobe'), Ordering: pdfText('Identity'), Supplement: 0 },
      FontDescriptor: descriptor,
      W: [0, glyphs.map(({ width }) => width)],
    });
    return {
      Type: 'Font',
      Subtype: 'Type0',
      BaseFont: name,
      Encoding: 'Identity-H',
      DescendantFonts: [descendant],
      ToUnicode: add({}, Buffer.from(characterMap(glyphs))),
    };
  }
}

/** Between two glyphs of a string. */
function moveLeft(thousandths: number): string {
  return thousandths === 0 ? '' : `>${short(thousandths)}<`;
}

/** Six capitals that differ for each subset, so that a shop which merges files does not take one for another. */
function subsetTag({ resource }: Font, ids: readonly number[]): string {
  const digits = [...fingerprint(resource.hash + ids).slice(0, 6)];
  return digits.map((digit) => String.fromCharCode(65 + Number.parseInt(digit, 16))).join('');
}

/** From each code to its text, which is what a search or a copy reads. */
function characterMap(glyphs: readonly CarriedGlyph[]): string {
  const entries = glyphs.flatMap(({ code, text }) =>
    text ? `<${code}><${Buffer.from(text, 'utf16le').swap16().toString('hex')}>` : [],
  );
  return [
    '/CIDInit /ProcSet findresource begin 12 dict begin begincmap',
    '/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def',
    '/CMapName /Adobe-Identity-UCS def /CMapType 2 def',
    '1 begincodespacerange <0000><ffff> endcodespacerange',
    ...inBatchesOf(BLOCK, entries).flatMap((block) => [`${block.length} beginbfchar`, ...block, 'endbfchar']),
    'endcmap CMapName currentdict /CMap defineresource pop end end',
  ].join('\n');
}
