// Cards' faces in a page, large enough to read.
import type { Markup } from '../handlebars/helpers.js';
import { type Font, fontOf } from '../layout/fonts.js';
import type { Frame } from '../layout/frame.js';
import { picturesIn } from '../print/pictures.js';
import { escapeXml, toSvgDefinitions } from '../print/svg.js';
import { toWebp } from './art.js';
import type { SiteFiles } from './files.js';
import { cardFamilyOf } from './fonts.js';
import { UP } from './page.js';
import { markup } from './template.js';

/** Of the longer side of a face that is shown as a picture. */
const PIXELS = 720;

interface DrawnFaces {
  /** `name` is for those who cannot see it. */
  faceOf(frame: Frame, name: string): Markup<string>;
  /** They go into the page once. */
  readonly definitions: Markup<string>;
  readonly fonts: readonly Font[];
}

/** A face is drawn in the page, which costs few bytes, unless it has a photograph. */
export async function drawFaces(frames: readonly Frame[], files: SiteFiles): Promise<DrawnFaces> {
  const [ids, pictures] = [new Map<Frame, string>(), new Map<Frame, string>()];
  for (const frame of new Set(frames)) {
    if (picturesIn(frame).length === 0) ids.set(frame, `card-${ids.size}`);
    else {
      const scale = PIXELS / Math.max(frame.width, frame.height);
      const [width, height] = [Math.round(frame.width * scale), Math.round(frame.height * scale)];
      const path = files.asset('card.webp', await toWebp(frame, { width, height }));
      pictures.set(frame, `src="${UP}${path}" width="${width}" height="${height}" loading="lazy"`);
    }
  }
  const fonts = new Set<Font>();
  const definitions = toSvgDefinitions(new Map([...ids].map(([frame, id]) => [id, frame])), (resource) => {
    const font = fontOf(resource);
    fonts.add(font);
    return cardFamilyOf(font);
  });
  const faceOf = (frame: Frame, name: string): Markup<string> => {
    const [label, box] = [escapeXml(name), `0 0 ${frame.width.toFixed(2)} ${frame.height.toFixed(2)}`];
    if (pictures.has(frame)) return markup(`<img class="face" ${pictures.get(frame)} alt="${label}">`);
    return markup(
      `<svg class="face" viewBox="${box}" role="img" aria-label="${label}"><use href="#${ids.get(frame)}"/></svg>`,
    );
  };
  return { faceOf, definitions: markup(ids.size > 0 ? definitions : ''), fonts: [...fonts] };
}
