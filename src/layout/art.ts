import { fingerprint } from '../core/files.js';
import { toHex } from './colour.js';
import type { ArtSymbol, Colour, FrameItem, Shape } from './frame.js';
import { readSvg } from './svg/read.js';

/** A drawing that can be painted in any colours. */
export interface Art {
  /** `colourOf` is asked for each colour as the file names it: `#c9a24b`, `currentColor`, `var(--gold)`. */
  paint(colourOf: (name: string) => Colour): ArtSymbol;
}

/** Refuses anything that cannot be printed, at its line in `file`. */
export function parseArt(file: string, source: string): Art {
  const { viewBox, shapes } = readSvg(source, file);
  // Of the shapes, not the source, so that a comment or a line end changes no card's look.
  const hash = fingerprint(JSON.stringify([viewBox, shapes]));
  const names = [...new Set(shapes.flatMap(({ fill, stroke }) => [fill, stroke?.colour]))].filter(
    (name) => name !== undefined,
  );
  const painted = new Map<string, ArtSymbol>();

  function draw(colourOf: (name: string) => Colour): FrameItem[] {
    return shapes.map(({ path, transform, fill, evenOdd, stroke }): FrameItem => {
      const shape: Shape = {
        kind: 'shape',
        path,
        ...(fill && { fill: colourOf(fill) }),
        ...(evenOdd && { evenOdd }),
        ...(stroke && { stroke: { ...stroke, colour: colourOf(stroke.colour) } }),
      };
      return transform ? { kind: 'group', transform, items: [shape] } : shape;
    });
  }

  return {
    paint(colourOf: (name: string) => Colour): ArtSymbol {
      const palette = names
        .map(colourOf)
        .map((colour) => toHex(colour) + (colour.cmyk ?? ''))
        .join();
      const symbol = painted.get(palette) ?? {
        key: fingerprint(hash + palette),
        bounds: viewBox,
        items: draw(colourOf),
      };
      painted.set(palette, symbol);
      return symbol;
    },
  };
}
