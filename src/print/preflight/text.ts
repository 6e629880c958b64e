import { contrast, READABLE_CONTRAST, toHex } from '../../layout/colour.js';
import { fontOf } from '../../layout/fonts.js';
import type { Colour, Frame, GlyphRun, Matrix } from '../../layout/frame.js';
import { MM } from '../../layout/sizes.js';
import { type Beneath, eachRun, type Probe } from './beneath.js';
import type { Finding } from './finding.js';

/** The limit of legibility, in points. */
export const SMALLEST_TYPE = 6;
/** From this size up, WCAG asks for less contrast. */
const LARGE_TYPE = 18;
const LARGE_TYPE_CONTRAST = 3;
/** Where along a run the ground is sampled. */
const SAMPLES = [0.08, 0.5, 0.92];
const TOLERANCE = 0.05;

export interface TextRules {
  readonly safeMargin: number;
  /** Whether text in the margin stops the job, as a shop's own check would. */
  readonly strict: boolean;
  readonly probe: Probe;
}

/** At most one finding of each kind: the first. */
export function checkText(face: Frame, { safeMargin, strict, probe }: TextRules): Finding[] {
  let outside: Finding | undefined;
  let small: Finding | undefined;
  let faint: Finding | undefined;
  eachRun(face, (run, toFace, beneath) => {
    if (!/\S/.test(run.text)) return;
    const size = run.size * Math.sqrt(Math.abs(toFace[0] * toFace[3] - toFace[1] * toFace[2]));
    if (outside?.severity !== 'error') outside = checkMargin(run, toFace, face, safeMargin, strict) ?? outside;
    small ??= checkSize(run, size);
    faint ??= checkContrast(run, size, beneath, probe);
  });
  return [outside, small, faint].filter((finding) => finding !== undefined);
}

function quoted({ text }: GlyphRun): string {
  const letters = Array.from(text.trim());
  return `"${letters.length > 30 ? `${letters.slice(0, 29).join('')}…` : letters.join('')}"`;
}

function checkMargin(run: GlyphRun, toFace: Matrix, face: Frame, margin: number, strict: boolean): Finding | undefined {
  // A generous box clears nearly every run. Only the rest have their letters measured.
  const generous = [run.x, run.y - run.size, run.x + run.width, run.y + 0.35 * run.size] as const;
  if (clearance(generous, toFace, face) >= margin) return undefined;
  const distance = clearance(inkedBox(run), toFace, face);
  if (distance >= margin - TOLERANCE) return undefined;
  const where = distance < 0 ? 'past the edge of the card' : `${(distance / MM).toFixed(1)} mm from the edge`;
  return {
    severity: strict || distance < 0 ? 'error' : 'warning',
    code: 'text-outside-safe-zone',
    message: `has ${quoted(run)} ${where}, where the cut may take it`,
    hint: `Keep text ${(margin / MM).toFixed(1)} mm inside the edge: move its box in the template.`,
  };
}

type Box = readonly [left: number, top: number, right: number, bottom: number];

function clearance(box: Box, m: Matrix, face: Frame): number {
  let least = Number.POSITIVE_INFINITY;
  for (let corner = 0; corner < 4; corner++) {
    const [u, v] = [corner & 1 ? box[2] : box[0], corner & 2 ? box[3] : box[1]];
    const [x, y] = [m[0] * u + m[2] * v + m[4], m[1] * u + m[3] * v + m[5]];
    least = Math.min(least, x, y, face.width - x, face.height - y);
  }
  return least;
}

function inkedBox(run: GlyphRun): Box {
  const { face } = fontOf(run.font);
  const scale = run.size / face.unitsPerEm;
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  let pen = run.x;
  for (const { id, advance } of run.words.flat()) {
    const { minX, minY, maxX, maxY } = face.getGlyph(id).path.bbox;
    if (maxX > minX) {
      [left, right] = [Math.min(left, pen + minX * scale), Math.max(right, pen + maxX * scale)];
      [top, bottom] = [Math.min(top, run.y - maxY * scale), Math.max(bottom, run.y - minY * scale)];
    }
    pen += (advance * run.size) / 1000 + run.tracking;
  }
  return right > left ? [left, top, right, bottom] : [run.x, run.y, run.x, run.y];
}

function checkSize(run: GlyphRun, size: number): Finding | undefined {
  if (size >= SMALLEST_TYPE - TOLERANCE) return undefined;
  return {
    severity: 'warning',
    code: 'type-too-small',
    message: `sets ${quoted(run)} at ${size.toFixed(1)} pt, too small to read in print`,
    hint: `Use ${SMALLEST_TYPE} pt or more: shorten the text, or choose a larger card.`,
  };
}

const ratios = new WeakMap<Colour, { ground: Colour; ratio: number }>();

/** Line after line has the same colour on the same ground, so the last answer is kept. */
function ratioOf(fill: Colour, ground: Colour): number {
  const last = ratios.get(fill);
  if (last?.ground === ground) return last.ratio;
  const ratio = contrast(fill, ground);
  ratios.set(fill, { ground, ratio });
  return ratio;
}

function checkContrast(run: GlyphRun, size: number, beneath: Beneath, probe: Probe): Finding | undefined {
  const needed = size >= LARGE_TYPE ? LARGE_TYPE_CONTRAST : READABLE_CONTRAST;
  for (const share of SAMPLES) {
    const ground = probe.colourAt(beneath, run.x + share * run.width, run.y - 0.3 * run.size);
    const ratio = ratioOf(run.fill, ground);
    if (ratio >= needed) continue;
    const shown = (Math.floor(ratio * 10) / 10).toFixed(1);
    return {
      severity: 'warning',
      code: 'low-contrast',
      message: `sets ${quoted(run)} in ${toHex(run.fill)} on ${toHex(ground)}, a contrast of only ${shown} to 1`,
      hint: `It needs ${needed} to 1: darken one colour or lighten the other.`,
    };
  }
  return undefined;
}
