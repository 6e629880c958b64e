import { type Font, fontOf } from '../../layout/fonts.js';
import type { Glyph, GlyphRun, Resource } from '../../layout/frame.js';
import { thousandths } from '../../layout/shaping.js';
import { short } from '../numbers.js';
import { type CarriedGlyph, embedFont } from './font.js';
import type { Kit, Reference } from './kit.js';
import type { Operators } from './operators.js';

/** One font of one PDF: it gathers the glyphs in use, and writes runs that are already shaped. */
export class PdfFont {
  readonly reference: Reference;
  private readonly font: Font;
  /** By their codes, which count from 1. */
  private readonly carried: CarriedGlyph[] = [];
  /** By glyph id. 0 until the glyph is carried. */
  private readonly codes = new Uint16Array(0x10000);

  constructor(
    private readonly kit: Kit,
    resource: Resource,
    readonly name: string,
  ) {
    this.font = fontOf(resource);
    this.reference = kit.ref({});
    // First, so that the letter table's own font file will do if no other glyph comes.
    for (const [text, id, advance] of this.font.letters) this.carry(id, text, advance);
  }

  /** It holds until another is selected. */
  select({ size, tracking }: GlyphRun, out: Operators): void {
    out.write(`/${this.name} `);
    out.number(size, ' Tf ');
    out.number(tracking, ' Tc ');
  }

  show({ size, glyphs }: GlyphRun, out: Operators): void {
    out.write('[(');
    for (let index = 0; index < glyphs.length; index++) {
      const glyph = glyphs[index] as Glyph;
      const code = this.codes[glyph.id] || this.firstUse(glyph);
      const width = this.carried[code - 1]?.width ?? 0;
      if (glyph.offset) showDisplaced(code, glyph.offset, width, glyph.advance, size, out);
      else out.glyph(code, Math.round((width - glyph.advance) * 1000) | 0);
    }
    out.write(')]TJ\n');
  }

  end(): void {
    embedFont(this.kit, this.reference, this.font, this.carried);
  }

  private firstUse({ id, text }: Glyph): number {
    return id === 0 ? 0 : this.carry(id, text, this.font.face.getGlyph(id).advanceWidth);
  }

  private carry(id: number, text: string, advance: number): number {
    // Rounded as a shaped glyph's advance is, so that an unkerned letter needs no move.
    const width = thousandths(advance, this.font.facts.unitsPerEm);
    const code = this.carried.push({ id, text, width });
    this.codes[id] = code;
    return code;
  }
}

/** An accent, which is drawn away from the pen. */
function showDisplaced(
  code: number,
  [right, rise]: readonly [number, number],
  width: number,
  advance: number,
  size: number,
  out: Operators,
): void {
  if (rise) out.write(`)]TJ ${short((rise * size) / 1000)} Ts[(`);
  if (right) out.move(Math.round(-right * 1000));
  out.glyph(code, Math.round((right + width - advance) * 1000));
  if (rise) out.write(')]TJ 0 Ts[(');
}
