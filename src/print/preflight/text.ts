import { contrast, READABLE_CONTRAST, toHex } from '../../layout/colour.js';
import { fontOf } from '../../layout/fonts.js';
import type { Frame, GlyphRun, Matrix } from '../../layout/frame.js';
import { MM } from '../../layout/sizes.js';
import type { PrintProblem } from '../preflight.js';
import { type Beneath, eachRun, isOnText, Probe, type Thumbnails } from './beneath.js';
import { type Box, transformBox } from './outline.js';

/** The limit of legibility, in points. */
const SMALLEST_TYPE = 6;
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
  const probe = new Probe(thumbnails);
  const found: Partial<Record<'outside' | 'small' | 'faint', PrintProblem>> = {};
  eachRun(face.items, (run, toFace, beneath) => {
    if (run.text.trim() === '') return;
    const size = run.size * Math.sqrt(Math.abs(toFace[0] * toFace[3] - toFace[1] * toFace[2]));
    found.outside ??= checkMargin(run, toFace, face, safeMargin);
    if (size < SMALLEST_TYPE - TOLERANCE) found.small ??= tooSmall(run, size);
    if (found.faint?.severity === 'error') return;
    const pale = checkContrast(run, size, beneath, probe);
    found.faint = (pale && checkSeen(run, beneath, probe)) ?? found.faint ?? pale;
  });
  return [found.outside, found.small, found.faint].filter((problem) => problem !== undefined);
}

function quoted({ text }: GlyphRun): string {
  const letters = Array.from(text.trim());
  return `"${letters.length > 30 ? `${letters.slice(0, 29).join('')}…` : letters.join('')}"`;
}

function checkMargin(run: GlyphRun, toFace: Matrix, face: Frame, margin: number): PrintProblem | undefined {
  // A generous box clears nearly every run. Only the rest have their letters measured.
  const generous = { left: run.x, top: run.y - run.size, right: run.x + run.width, bottom: run.y + 0.35 * run.size };
  if (clearance(generous, toFace, face) >= margin) return undefined;
  const distance = clearance(inkedBox(run), toFace, face);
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

function clearance(box: Box, toFace: Matrix, face: Frame): number {
  const { left, top, right, bottom } = transformBox(box, toFace);
  return Math.min(left, top, face.width - right, face.height - bottom);
}

function inkedBox(run: GlyphRun): Box {
  const font = fontOf(run.font);
  const scale = run.size / 1000;
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  let pen = run.x;
  for (const { id, advance } of run.glyphs) {
    const { minX, minY, maxX, maxY } = font.bounds(id);
    if (maxX > minX) {
      [left, right] = [Math.min(left, pen + minX * scale), Math.max(right, pen + maxX * scale)];
      [top, bottom] = [Math.min(top, run.y - maxY * scale), Math.max(bottom, run.y - minY * scale)];
    }
    pen += (advance * run.size) / 1000 + run.tracking;
  }
  return right > left ? { left, top, right, bottom } : { left: run.x, top: run.y, right: run.x, bottom: run.y };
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

function checkContrast(run: GlyphRun, size: number, beneath: Beneath, probe: Probe): PrintProblem | undefined {
  const needed = size >= LARGE_TYPE ? LARGE_TYPE_CONTRAST : READABLE_CONTRAST;
  const y = run.y - 0.3 * run.size;
  for (const share of SAMPLES) {
    const ground = probe.colourAt(beneath, run.x + share * run.width, y);
    const ratio = contrast(run.fill, ground);
    if (ratio >= needed) continue;
    const shown = (Math.floor(ratio * 10) / 10).toFixed(1);
    return {
      severity: 'warning',
      code: 'low-contrast',
      message: `sets ${quoted(run)} in ${toHex(run.fill)} on ${toHex(ground)}, a contrast of only ${shown} to 1`,
      hint: `It needs ${needed} to 1: darken one colour or lighten the other.`,
      values: { text: run.text },
    };
  }
  return undefined;
}

function checkSeen(run: GlyphRun, beneath: Beneath, probe: Probe): PrintProblem | undefined {
  const y = run.y - 0.3 * run.size;
  const isLost = (x: number): boolean =>
    contrast(run.fill, probe.colourAt(beneath, x, y)) < UNSEEN_CONTRAST && !isOnText(beneath, x, y);
  if (!SAMPLES.every((share) => isLost(run.x + share * run.width))) return undefined;
  return {
    severity: 'error',
    code: 'text-unseen',
    message: `sets ${quoted(run)} in ${toHex(run.fill)} on the same colour, where it cannot be seen`,
    hint: 'Give the text or its ground another colour in the template.',
    values: { text: run.text },
  };
}
