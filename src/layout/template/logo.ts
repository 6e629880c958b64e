import type { FrameItem, Rect } from '../frame.js';
import { Logo } from '../logo.js';
import { resolveColour } from './colours.js';
import { blaming, type Context } from './context.js';
import { symbolOrBitmap } from './graphics.js';
import type { LogoItem } from './types.js';

/** Undefined if the deck has none. A fault of its file is laid at the line of deck.yaml that names it. */
export function logoOf(context: Context): Logo | undefined {
  const { assets, template, locateInDeck } = context;
  const { logo: path } = assets;
  if (path === undefined) return undefined;
  const inFullInk: Context = { ...context, ink: 'full' };
  const dark = resolveColour(template.look.dark, inFullInk);
  return blaming(
    () => locateInDeck(['logo']),
    () => {
      const picture = symbolOrBitmap(assets.pictureInDeck(path), inFullInk);
      return new Logo(picture, assets.surveyLogo(picture, path), dark);
    },
  );
}

export function drawLogo({ logo: ground, stroke }: LogoItem, box: Rect, context: Context): FrameItem[] {
  const edge = stroke === undefined ? undefined : resolveColour(stroke, context);
  return logoOf(context)?.draw(box, resolveColour(ground, context), edge) ?? [];
}
