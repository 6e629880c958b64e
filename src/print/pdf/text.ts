import type { Font as Face } from 'fontkit';
import { fontOf } from '../../layout/fonts.js';
import type { Glyph, GlyphRun, Resource } from '../../layout/frame.js';
import { short } from '../numbers.js';
import type { EmbeddedFont, Kit } from './kit.js';

interface Encoded {
  readonly hex: string;
  readonly width: number;
}

/** One font of one PDF: it gathers the glyphs in use, and writes runs that are already shaped. */
export class PdfFont {
  readonly embedded: EmbeddedFont;
  private readonly face: Face;
  private readonly encoded: (Encoded | undefined)[];

  constructor(kit: Kit, resource: Resource) {
    this.face = fontOf(resource).face;
    this.embedded = kit.font(this.face)._font;
    this.encoded = new Array(this.face.numGlyphs);
  }

  show(run: GlyphRun): string {
    let shown = '';
    let rise = 0;
    // How far left of its own pen the viewer must move. What rounding leaves is carried on, so a line never drifts.
    let owed = 0;
    for (const glyph of run.glyphs) {
      const { hex, width } = this.encoded[glyph.id] ?? this.include(glyph);
      const right = glyph.offset ? glyph.offset[0] : 0;
      const up = glyph.offset ? glyph.offset[1] : 0;
      if (up !== rise) shown += `>]TJ ${short((up * run.size) / 1000)} Ts[<`;
      rise = up;
      const move = Math.round(owed - right);
      shown += move === 0 ? hex : `>${move}<${hex}`;
      owed += width - glyph.advance - move;
    }
    const font = `/${this.embedded.id} ${short(run.size)} Tf ${short(run.tracking)} Tc`;
    return `BT ${font} 1 0 0 -1 ${short(run.x)} ${short(run.y)} Tm[<${shown}>]TJ${rise ? ' 0 Ts' : ''} ET\n`;
  }

  private include(glyph: Glyph): Encoded {
    const code = this.embedded.subset.includeGlyph(glyph.id);
    const width = (this.face.getGlyph(glyph.id).advanceWidth * 1000) / this.face.unitsPerEm;
    this.embedded.widths[code] = width;
    this.embedded.unicode[code] = Array.from(glyph.text, (character) => character.codePointAt(0) ?? 0);
    const encoded = { hex: code.toString(16).padStart(4, '0'), width };
    this.encoded[glyph.id] = encoded;
    return encoded;
  }
}
