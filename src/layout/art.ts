import { fingerprint } from '../core/files.js';
import { precompiled } from '../core/precompiled.js';
import { toHex } from './colour.js';
import type { SpareFont } from './fallback.js';
import type { ArtSymbol, Colour, FrameItem, Shape } from './frame.js';
import type { FlatItem } from './svg/flat.js';
import { readSvg, type SvgDrawing } from './svg/read.js';

/** A drawing that can be painted in any colours. */
export interface Art {
  /** `colourOf` is asked for each colour as the file names it: `#c9a24b`, `currentColor`, `var(--gold)`. */
  paint(colourOf: (name: string) => Colour): ArtSymbol;
}

/** Refuses anything that cannot be printed, at its line in `file`. Its text may use `ownFonts` and the bundled ones. */
export function parseArt(file: string, source: string, ownFonts: () => readonly SpareFont[] = () => []): Art {
  const { hash, viewBox, colours, content } = precompiled<SvgDrawing>(source) ?? readSvg(source, file, ownFonts);
  const painted = new Map<string, ArtSymbol>();

  function draw(key: string, palette: readonly Colour[], colourOf: (name: string) => Colour): FrameItem[] {
    if (typeof content !== 'string') return content.map((item) => inColour(item, colourOf));
    const svg = content.replace(/"colour-(\d+)"/g, (_, place) => `"${toHex(palette[Number(place)] as Colour)}"`);
    return [{ kind: 'picture', box: viewBox, image: { file, hash: key, svg } }];
  }

  return {
    paint(colourOf: (name: string) => Colour): ArtSymbol {
      const palette = colours.map(colourOf);
      const inks = palette.map((colour) => toHex(colour) + (colour.cmyk ?? '')).join();
      const known = painted.get(inks);
      if (known) return known;
      const key = fingerprint(hash + inks);
      const symbol = { key, bounds: viewBox, items: draw(key, palette, colourOf) };
      painted.set(inks, symbol);
      return symbol;
    },
  };
}

function inColour(item: FlatItem, colourOf: (name: string) => Colour): FrameItem {
  if ('clip' in item) {
    const items = item.items.map((each) => inColour(each, colourOf));
    return { kind: 'group', clip: item.clip, ...(item.evenOdd && { evenOdd: true }), items };
  }
  const { path, transform, fill, evenOdd, stroke } = item;
  const shape: Shape = {
    kind: 'shape',
    path,
    ...(fill && { fill: colourOf(fill) }),
    ...(evenOdd && { evenOdd }),
    ...(stroke && { stroke: { ...stroke, colour: colourOf(stroke.colour) } }),
  };
  return transform ? { kind: 'group', transform, items: [shape] } : shape;
}
