import { type Font, fontOf } from '../../layout/fonts.js';
import type { Glyph, GlyphRun, Resource } from '../../layout/frame.js';
import { thousandths } from '../../layout/shaping.js';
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
  /** Runs share their words, and words their glyphs, so each is written once. */
  private readonly written = new Map<Glyph | readonly Glyph[], string>();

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

  show({ x, y, size, words }: GlyphRun): string {
    let shown = '';
    for (const word of words) shown += this.written.get(word) ?? this.writeWord(word, size);
    return `BT 1 0 0 -1 ${short(x)} ${short(y)} Tm[(${shown})]TJ ET\n`;
  }

  end(): void {
    embedFont(this.kit, this.reference, this.font, this.carried);
  }

  private writeWord(word: readonly Glyph[], size: number): string {
    const parts = word.map((glyph) => {
      const written = this.written.get(glyph) ?? this.write(glyph);
      const rise = glyph.offset?.[1];
      return rise ? `)]TJ ${short((rise * size) / 1000)} Ts[(${written})]TJ 0 Ts[(` : written;
    });
    const written = parts.join('');
    // A raised accent is written for one size.
    if (!word.some(({ offset }) => offset?.[1])) this.written.set(word, written);
    return written;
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
    // Rounded as a shaped glyph's advance is, so that an unkerned letter needs no move.
    const code = this.carried.push({ id, text, width: thousandths(advance, this.font.facts.unitsPerEm) });
    this.codes.set(id, code);
    return code;
  }
}
