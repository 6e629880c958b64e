import { contrast, READABLE_CONTRAST, toHex } from '../../layout/colour.js';
import { fontOf } from '../../layout/fonts.js';
import type { Colour, Frame, GlyphRun, Matrix, Point } from '../../layout/frame.js';
import { placeGlyphs, transformPoint } from '../../layout/shapes.js';
import { MM, SMALLEST_TYPE } from '../../layout/sizes.js';
import { SMALL_CAPITALS_SCALE } from '../../layout/small-capitals.js';
import type { PrintProblem } from '../preflight.js';
import { type Beneath, colourAt, eachRun, isOnText, type Thumbnails } from './beneath.js';

/** From this size up, WCAG asks for less contrast. */
const LARGE_TYPE = 18;
const LARGE_TYPE_CONTRAST = 3;
/** Where along a run the ground is sampled. */
const SAMPLES = [0.08, 0.5, 0.92];
/** Under this contrast, text is the colour of its ground. A watermark has more. */
const UNSEEN_CONTRAST = 1.03;
const TOLERANCE = 0.05;

/** At most one problem of each kind. `thumbnails` must hold the face's pictures. */
export function checkText(face: Frame, safeMargin: number, thumbnails: Thumbnails): PrintProblem[] {
  const found: Partial<Record<'outside' | 'small' | 'faint', PrintProblem>> = {};
  eachRun(face.items, (run, toFace, beneath) => {
    if (run.text.trim() === '') return;
    const size = run.size * Math.sqrt(Math.abs(toFace[0] * toFace[3] - toFace[1] * toFace[2]));
    found.outside ??= checkMargin(run, toFace, face, safeMargin);
    const typeSize = run.isSmallCapitals ? size / SMALL_CAPITALS_SCALE : size;
    if (typeSize < SMALLEST_TYPE - TOLERANCE) found.small ??= tooSmall(run, typeSize);
    if (found.faint?.severity === 'error') return;
    const faint = checkContrast(run, typeSize, toFace, beneath, thumbnails);
    if (!found.faint || faint?.severity === 'error') found.faint = faint;
  });
  return [found.outside, found.small, found.faint].filter((problem) => problem !== undefined);
}

function quoted({ text }: GlyphRun): string {
  const letters = Array.from(text.trim());
  return `"${letters.length > 30 ? `${letters.slice(0, 29).join('')}…` : letters.join('')}"`;
}

function checkMargin(run: GlyphRun, toFace: Matrix, face: Frame, margin: number): PrintProblem | undefined {
  // A generous box clears nearly every run. Only the rest have their letters measured.
  const generous = cornersOf(run.x, run.y - run.size, run.x + run.width, run.y + 0.35 * run.size);
  if (clearance(generous, toFace, face) >= margin) return undefined;
  const distance = clearance(inkedCorners(run), toFace, face);
  if (distance >= margin - TOLERANCE) return undefined;
  const where = distance < 0 ? 'past the edge of the card' : `${(distance / MM).toFixed(1)} mm from the edge`;
  return {
    severity: 'error',
    code: 'text-outside-safe-zone',
    message: `has ${quoted(run)} ${where}, where the cut may take it`,
    hint: `Keep text ${(margin / MM).toFixed(1)} mm inside the edge: move its box in the template.`,
    values: { text: run.text },
  };
}

function cornersOf(left: number, top: number, right: number, bottom: number): Point[] {
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

function clearance(corners: readonly Point[], toFace: Matrix, { width, height }: Frame): number {
  let least = Infinity;
  for (const corner of corners) {
    const [x, y] = transformPoint(toFace, corner[0], corner[1]);
    least = Math.min(least, x, y, width - x, height - y);
  }
  return least;
}

function inkedCorners(run: GlyphRun): Point[] {
  const scale = run.size / 1000;
  return placeGlyphs(run).flatMap(({ id, x, y }) => {
    const { minX, minY, maxX, maxY } = fontOf(run.font).bounds(id);
    const corners = maxX > minX ? cornersOf(x + minX, y + maxY, x + maxX, y + minY) : [];
    return corners.map(([right, up]): Point => [run.x + right * scale, run.y - up * scale]);
  });
}

function tooSmall(run: GlyphRun, size: number): PrintProblem {
  return {
    severity: 'warning',
    code: 'type-too-small',
    message: `sets ${quoted(run)} at ${size.toFixed(1)} pt, too small to read in print`,
    hint: `Use ${SMALLEST_TYPE} pt or more: shorten the text, or choose a larger card.`,
    values: { text: run.text },
  };
}

function checkContrast(
  run: GlyphRun,
  size: number,
  toFace: Matrix,
  beneath: Beneath,
  thumbnails: Thumbnails,
): PrintProblem | undefined {
  const needed = size >= LARGE_TYPE ? LARGE_TYPE_CONTRAST : READABLE_CONTRAST;
  let ground: Colour | undefined;
  let isUnseen = true;
  for (const share of SAMPLES) {
    const [x, y] = transformPoint(toFace, run.x + share * run.width, run.y - 0.3 * run.size);
    const colour = colourAt(beneath.ground, x, y, thumbnails);
    const ratio = contrast(run.fill, colour);
    if (ratio < needed) ground ??= colour;
    isUnseen &&= ratio < UNSEEN_CONTRAST && !isOnText(beneath.whole(), x, y);
  }
  if (!ground) return undefined;
  if (isUnseen) return unseen(run);
  const shown = (Math.floor(contrast(run.fill, ground) * 10) / 10).toFixed(1);
  return {
    severity: 'warning',
    code: 'low-contrast',
    message: `sets ${quoted(run)} in ${toHex(run.fill)} on ${toHex(ground)}, a contrast of only ${shown} to 1`,
    hint: `It needs ${needed} to 1: darken one colour or lighten the other.`,
    values: { text: run.text },
  };
}

function unseen(run: GlyphRun): PrintProblem {
  return {
    severity: 'error',
    code: 'text-unseen',
    message: `sets ${quoted(run)} in ${toHex(run.fill)} on the same colour, where it cannot be seen`,
    hint: 'Give the text or its ground another colour in the template.',
    values: { text: run.text },
  };
}
