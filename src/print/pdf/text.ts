import { type Font, fontOf } from '../../layout/fonts.js';
import type { Glyph, GlyphRun, Resource } from '../../layout/frame.js';
import { short } from '../numbers.js';
import { type CarriedGlyph, embedFont } from './font.js';
import type { Kit, Reference } from './kit.js';

/** One font of one PDF: it gathers the glyphs in use, and writes runs that are already shaped. */
export class PdfFont {
  readonly reference: Reference;
  private readonly font: Font;
  /** By their codes, which count from 1. */
  private readonly carried: CarriedGlyph[] = [];
  private readonly codes = new Map<number, number>([[0, 0]]);
  /** Words share their glyphs, so there are few. */
  private readonly written = new Map<Glyph, string>();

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
  select({ size, tracking }: GlyphRun): string {
    return `/${this.name} ${short(size)} Tf ${short(tracking)} Tc `;
  }

  show(run: GlyphRun): string {
    let shown = '';
    for (const glyph of run.glyphs) {
      const written = this.written.get(glyph) ?? this.write(glyph);
      const rise = glyph.offset?.[1];
      shown += rise ? `)]TJ ${short((rise * run.size) / 1000)} Ts[(${written})]TJ 0 Ts[(` : written;
    }
    return `BT 1 0 0 -1 ${short(run.x)} ${short(run.y)} Tm[(${shown})]TJ ET\n`;
  }

  end(): void {
    embedFont(this.kit, this.reference, this.font, this.carried);
  }

  /** The glyph's code, between the moves that take the viewer's pen to where ours is. */
  private write(glyph: Glyph): string {
    const { id, text, advance, offset: [right] = [0] } = glyph;
    const code = this.codes.get(id) ?? this.carry(id, text, this.font.face.getGlyph(id).advanceWidth);
    const moveLeft = (by: number): string => (short(by) === 0 ? '' : `)${short(by)}(`);
    const width = this.carried[code - 1]?.width ?? 0;
    const bytes = String.fromCharCode(code >> 8, code & 255)
      .replace(/[()\\]/g, '\\$&')
      .replaceAll('\r', '\\r');
    const written = [moveLeft(-right), bytes, moveLeft(right + width - advance)].join('');
    this.written.set(glyph, written);
    return written;
  }

  private carry(id: number, text: string, advance: number): number {
    // To a tenth, as a shaped glyph's advance is, so that an unkerned letter needs no move.
    const code = this.carried.push({
      id,
      text,
      width: Math.round((advance * 10_000) / this.font.facts.unitsPerEm) / 10,
    });
    this.codes.set(id, code);
    return code;
  }
}
