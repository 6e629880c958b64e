// Bold and italics in any font: its family's own where there is one, and otherwise made from the upright letters.
import { type Font, fontOf } from './fonts.js';
import type { FrameItem, GlyphRun, Shape } from './frame.js';
import { movePoints, placeGlyphs } from './shapes.js';
import { parsePath } from './svg/geometry.js';

/** What emphasised words are to look like. */
export interface Stress {
  readonly weight: number;
  readonly isItalic: boolean;
}

const BOLDER_BY = 300;
/** A font this much lighter than was wanted would not read as bold. */
const TOO_LIGHT_BY = 200;
/** In ems. */
const THICKENING = 0.03;
/** About 11 degrees. */
const SLANT = 0.2;

/** Italics among italics are upright. */
export function stressOf({ style }: Font, isBold: boolean, isItalic: boolean): Stress {
  return { weight: style.weight + (isBold ? BOLDER_BY : 0), isItalic: style.isItalic !== isItalic };
}

/** The run, thickened and slanted as far as the font that drew it falls short. It stays text. */
export function stressed(run: GlyphRun, { weight, isItalic }: Stress, upright: Font): FrameItem[] {
  const { style } = fontOf(run.font);
  const isTooLight = weight > upright.style.weight && style.weight <= weight - TOO_LIGHT_BY;
  const items = isTooLight ? [outlineOf(run), run] : [run];
  if (!isItalic || style.isItalic) return items;
  // It leans about the middle of its letters, and so keeps clear of both neighbours.
  return [{ kind: 'group', transform: [1, 0, -SLANT, 1, SLANT * (run.y - run.size / 4), 0], items }];
}

function outlineOf(run: GlyphRun): Shape {
  const [font, scale] = [fontOf(run.font), run.size / 1000];
  const path = placeGlyphs(run).flatMap(({ id, x, y }) => {
    const outline = font.outline(id);
    if (outline === '') return [];
    return movePoints(parsePath(outline), (right, up) => [run.x + (x + right) * scale, run.y - (y + up) * scale]);
  });
  return { kind: 'shape', path, stroke: { colour: run.fill, width: THICKENING * run.size, join: 'round' } };
}
