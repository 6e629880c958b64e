// Cards' faces in a page, large enough to read.
import type { Markup } from '../handlebars/helpers.js';
import { type Font, fontOf } from '../layout/fonts.js';
import type { Frame } from '../layout/frame.js';
import { packFaces } from '../print/packed-svg/pack.js';
import { picturesIn } from '../print/pictures.js';
import { type PictureUse, pixelsOf, sharpOf } from '../print/pixels.js';
import { escapeXml, toSvgDefinitions } from '../print/svg.js';
import { toWebp } from './art.js';
import { jsonElement } from './document.js';
import type { SiteFiles } from './files.js';
import { cardFamilyOf } from './fonts.js';
import { type Page, type PageContext, UP } from './page.js';
import type { FaceIndex } from './shared.js';
import { markup } from './template.js';

/** Of the longer side of a face that is shown as a picture. */
const PIXELS = 720;
/** Of a picture on a face. It gives a poker card about as many pixels. */
const DPI = 200;
/** Small, so that a hand of cards brings few others with it. */
const BUNDLE_SIZE = 12_000;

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

/**
 * Lets a page's script show any of the deck's cards, with `Face`. The drawings come in bundles as they are needed,
 * and each bundle is a script, since a page that is opened from a disk may not fetch.
 */
export async function withFaces(page: Page, { cards, files }: PageContext): Promise<Page> {
  const frames = cards.flatMap(({ front, back }) => [front, back]);
  const packed = packFaces(frames, { bundleSize: BUNDLE_SIZE, addressOf: screenAddress });
  const bundles: string[] = [];
  for await (const bundle of packed.bundles) {
    bundles.push(UP + files.data('faces', bundle));
  }
  const { width = 0, height = 0 } = frames[0] ?? {};
  const listed = cards.map(({ id, front, back }) => [id, packed.faceOf(front), packed.faceOf(back)] as const);
  const index: FaceIndex = { width, height, cards: listed, bundles };
  return { ...page, html: page.html + jsonElement('faces', index) };
}

async function screenAddress(use: PictureUse): Promise<string> {
  const picture = await sharpOf(await pixelsOf(use, DPI));
  return `data:image/webp;base64,${(await picture.webp({ quality: 70 }).toBuffer()).toString('base64')}`;
}
