import { toHex } from '../colour.js';
import type { DeckLook } from '../faces.js';
import type { ArtSymbol, Colour, Frame } from '../frame.js';
import { resolveColour } from './colours.js';
import type { Context } from './context.js';
import { paintArt } from './graphics.js';
import { drawItem, MAX_ITEMS_A_FACE } from './items.js';
import { LayoutProblem, own } from './problem.js';
import { resolveFont } from './text.js';
import type { LookRule } from './types.js';

export function resolveLook(context: Context): DeckLook | undefined {
  const { look, faces } = context.template;

  function attempt<T>(key: keyof LookRule, make: () => T): T | undefined {
    try {
      return make();
    } catch (problem) {
      if (!(problem instanceof LayoutProblem)) throw problem;
      context.report(problem.at({ template: ['look', key] }));
      return undefined;
    }
  }

  function panel(width: number, height: number): Frame {
    const inPanel = { ...context, size: { width, height }, budget: { items: MAX_ITEMS_A_FACE } };
    const items = (own(faces, 'panel') ?? []).flatMap((item, index) =>
      drawItem(item, { x: 0, y: 0, width, height }, inPanel, { path: ['faces', 'panel', index], parts: [] }),
    );
    return { width, height, items };
  }

  // A symbol that is missing has been reported from the card that shows it.
  const symbol = (name: string, colour: Colour): ArtSymbol | undefined =>
    attempt('emblem', () => paintArt(`symbols/${name}`, toHex(colour), context));

  const [dark, accent, paper] = (['dark', 'accent', 'paper'] as const).map((key) =>
    attempt(key, () => resolveColour(look[key], context)),
  );
  const [display, body, sans] = (['display', 'body', 'sans'] as const).map((key) =>
    attempt(key, () => resolveFont(look[key], context)),
  );
  const emblem = attempt('emblem', () => paintArt(look.emblem, look.accent, context));
  // Once now, so that its faults are reported with the rest.
  panel(context.size.width, context.size.height);
  return dark && accent && paper && display && body && sans && emblem
    ? { dark, accent, paper, display, body, sans, emblem, panel, symbol }
    : undefined;
}
