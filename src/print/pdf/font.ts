// The objects that describe an embedded font (ISO 32000-1, 9.7 to 9.10).
import { deflateSync } from 'node:zlib';
import type { Font } from '../../layout/fonts.js';
import { fingerprint } from '../../layout/resource.js';
import { short } from '../numbers.js';
import { addObject, type Kit, pdfText, type Reference } from './kit.js';

export interface CarriedGlyph {
  readonly id: number;
  readonly text: string;
  /** In thousandths of the size. */
  readonly width: number;
}

const SYMBOLIC = 4;
const ITALIC = 64;
/** The most that one block of a character map may hold. */
const BLOCK = 100;

/** Fills in the font object that pages have already named. The glyphs' codes count from 1. */
export function embedFont(kit: Kit, reference: Reference, font: Font, glyphs: readonly CarriedGlyph[]): void {
  const { postscriptName, isCff, unitsPerEm, ascent, descent, capHeight, italicAngle, bounds } = font.facts;
  const ids = glyphs.map(({ id }) => id);
  const scaled = (units: number): number => short((units * 1000) / unitsPerEm);
  const name = `${subsetTag(font, ids)}+${postscriptName.replace(/[^\w-]/g, '')}`;
  const file = addObject(kit, { Filter: 'FlateDecode', ...(isCff && { Subtype: 'CIDFontType0C' }) }, font.subset(ids));
  const descriptor = addObject(kit, {
    Type: 'FontDescriptor',
    FontName: name,
    Flags: SYMBOLIC + (italicAngle ? ITALIC : 0),
    FontBBox: bounds.map(scaled),
    ItalicAngle: italicAngle,
    Ascent: scaled(ascent),
    Descent: scaled(descent),
    CapHeight: scaled(capHeight),
    StemV: 0,
    [isCff ? 'FontFile3' : 'FontFile2']: file,
  });
  const descendant = addObject(kit, {
    Type: 'Font',
    ...(isCff ? { Subtype: 'CIDFontType0' } : { Subtype: 'CIDFontType2', CIDToGIDMap: 'Identity' }),
    BaseFont: name,
    CIDSystemInfo: { Registry: pdfText('Adobe'), Ordering: pdfText('Identity'), Supplement: 0 },
    FontDescriptor: descriptor,
    W: [0, [0, ...glyphs.map(({ width }) => width)]],
  });
  Object.assign(reference.data, {
    Type: 'Font',
    Subtype: 'Type0',
    BaseFont: name,
    Encoding: 'Identity-H',
    DescendantFonts: [descendant],
    ToUnicode: addObject(kit, { Filter: 'FlateDecode' }, deflateSync(characterMap(glyphs))),
  });
  reference.end();
}

/** Six capitals that differ for each subset, so that a shop which merges files does not take one for another. */
function subsetTag({ resource }: Font, ids: readonly number[]): string {
  const digits = [...fingerprint(resource.hash + ids).slice(0, 6)];
  return digits.map((digit) => String.fromCharCode(65 + Number.parseInt(digit, 16))).join('');
}

/** From each code to its text, which is what a search or a copy reads. */
function characterMap(glyphs: readonly CarriedGlyph[]): string {
  const entries = glyphs.flatMap(({ text }, index) =>
    text
      ? `<${(index + 1).toString(16).padStart(4, '0')}><${Buffer.from(text, 'utf16le').swap16().toString('hex')}>`
      : [],
  );
  const lines = [
    '/CIDInit /ProcSet findresource begin 12 dict begin begincmap',
    '/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def',
    '/CMapName /Adobe-Identity-UCS def /CMapType 2 def',
    '1 begincodespacerange <0000><ffff> endcodespacerange',
  ];
  for (let start = 0; start < entries.length; start += BLOCK) {
    const block = entries.slice(start, start + BLOCK);
    lines.push(`${block.length} beginbfchar`, ...block, 'endbfchar');
  }
  return [...lines, 'endcmap CMapName currentdict /CMap defineresource pop end end'].join('\n');
}
