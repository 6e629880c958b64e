// A rulebook for a shop to stitch: pages as small as a card, with bleed, inside the shop's margins and its most pages.
// They are set at the home booklet's size of type, on a page that is larger to match, and then scaled as a whole.
import type { Frame, FrameItem } from '../../layout/frame.js';
import { place, scaling, translation } from '../../layout/shapes.js';
import { INCH, type Size } from '../../layout/sizes.js';
import type { Block, Title } from '../document.js';
import { type Attempt, attemptsAt, cheapest } from './attempts.js';
import { inDirection, unreversed } from './mirror.js';
import { setTitle } from './opening.js';
import { paintPages, splitOffBack } from './paint.js';
import { type Materials, type Measures, makeSetting, type Setting } from './setting.js';
import { lowered } from './slice.js';

/** In points. */
export interface StitchedFormat {
  readonly size: Size;
  readonly bleed: number;
  /** Inside the trim, at the head and the foot. */
  readonly safeMargin: number;
  /** The thinnest first. A thick booklet needs wider margins at the sides, since its inner pages stick out and are cut. */
  readonly thicknesses: readonly { readonly mostPages: number; readonly safeSide: number }[];
}

export interface Stitched {
  /** A multiple of four, from the front cover to the back. */
  readonly pages: readonly Frame[];
  /** Why there are none, as the end of a sentence. */
  readonly misfit?: string;
}

const EM = 10.5;
/** The best first. */
const TYPE_SIZES = [EM, 11, 10, 11.5];
/** As printed, in points: the body, and any words at all. */
const LEAST_TYPE = { body: 8, any: 7 };
/** Before scaling. */
const FOOTER_HEIGHT = 27;
const TOO_TALL = 'a title, caption or table row is taller than a page';

export function stitch(blocks: readonly Block[], materials: Materials, format: StitchedFormat): Stitched {
  const scale = scaleOf(format.size);
  const page = { width: format.size.width / scale, height: format.size.height / scale };
  const ems = TYPE_SIZES.filter((em) => em * scale >= LEAST_TYPE.body - 0.001);
  const [title] = blocks;
  const hasCover = title?.kind === 'title';
  const covered: readonly Block[] = hasCover ? blocks.toSpliced(1, 0, { kind: 'new-page', line: title.line }) : blocks;
  let misfit: string | undefined;
  for (const { mostPages, safeSide } of format.thicknesses) {
    const measures = measuresOf(format, safeSide, scale);
    const { inside, back } = splitOffBack(covered, makeSetting(materials, page, EM, measures));
    const settings = ems.map((em) => makeSetting(materials, page, em, measures));
    const attempts = attemptsAt(inside, settings).filter(({ cost }) => Number.isFinite(cost));
    const fitting = attempts.filter((attempt) => lengthOf(attempt) <= mostPages);
    if (fitting.length === 0) {
      const length = Math.min(...attempts.map(lengthOf));
      misfit = attempts.length > 0 ? `it would take ${length} pages, and ${mostPages} is the most` : TOO_TALL;
      continue;
    }
    const { pages, notes, setting } = cheapest(fitting);
    const painted = [...paintPages(pages, notes, setting), back];
    if (hasCover) painted[0] = paintCover(title, setting, format, scale);
    return {
      pages: painted.map((items) => ({
        ...format.size,
        bleed: format.bleed,
        items: [{ kind: 'group', transform: scaling(scale), items: inDirection(items, setting) }],
      })),
    };
  }
  return { pages: [], misfit };
}

/** Type grows by a point with each inch of the page's width: 8 pt on a poker card, and 10.5 pt at five inches. */
function scaleOf({ width }: Size): number {
  return Math.max(LEAST_TYPE.body, 5.5 + width / INCH, width / 40) / EM;
}

function measuresOf({ size, safeMargin }: StitchedFormat, safeSide: number, scale: number): Measures {
  const margin = Math.max(safeMargin + 3, 0.085 * size.width - 3);
  return {
    margins: [Math.max(margin, safeSide + 1) / scale, margin / scale, (margin - 2) / scale + FOOTER_HEIGHT],
    leastType: LEAST_TYPE.any / scale,
  };
}

/** With the back cover. */
function lengthOf({ pages, notes }: Attempt): number {
  return pages.length + notes + 1;
}

/** The title in the middle of the page, on the deck's pattern, which runs off every edge. */
function paintCover(title: Title, setting: Setting, format: StitchedFormat, scale: number): FrameItem[] {
  const { page, look } = setting;
  const [margin, bleed] = [(format.safeMargin + 1) / scale, format.bleed / scale];
  const area = { x: margin, y: margin, width: page.width - 2 * margin, height: page.height - 2 * margin };
  const whole = { ...setting, area };
  const { items } = setTitle(title, whole, area.height - setTitle(title, whole).height);
  const pattern = place(look.panel(page.width + 2 * bleed, page.height + 2 * bleed), translation(-bleed, -bleed));
  return [...(setting.ink === 'full' ? unreversed([pattern], area, setting) : []), lowered(items, margin)];
}
