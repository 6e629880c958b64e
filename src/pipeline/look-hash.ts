import type { Card } from '../layout/faces.js';
import type { Colour, Frame, FrameItem, GlyphRun, Path, Shape, SymbolUse } from '../layout/frame.js';
import { rememberedWeakly } from '../layout/remembered.js';
import { fingerprint } from '../layout/resource.js';

/**
 * Makes a function that names what a card looks like, front and back. People keep these names in `printed.json` for
 * years, so a change to what goes into them tells everyone to print their decks again.
 */
export function lookHasher(): (card: Pick<Card, 'front' | 'back'>) => string {
  // Backs, shapes and art are shared between cards, so each is described once.
  const outline = rememberedWeakly((segments: Path) =>
    fingerprint(segments.map(([verb, ...at]) => verb + numbers(at)).join('')),
  );
  const symbolUse = rememberedWeakly(({ transform, symbol }: SymbolUse) => `U${numbers(transform)};${symbol.key}`);
  const sharedShape = rememberedWeakly(shape);
  const sharedList = rememberedWeakly(list);
  const sharedBack = rememberedWeakly((back: Frame) => fingerprint(frame(back)));

  const frame = ({ width, height, items }: Frame): string => `${whole(width)} ${whole(height)}(${list(items)})`;

  function list(items: readonly FrameItem[]): string {
    let all = '';
    for (let index = 0; index < items.length; index++) all += (index > 0 ? ',' : '') + item(items[index] as FrameItem);
    return all;
  }

  function shape({ path, fill, evenOdd = false, stroke }: Shape): string {
    const line = stroke && [numbers([stroke.width, ...(stroke.dash ?? [])]), stroke.cap, stroke.join];
    return `S${outline(path)};${colour(fill)};${evenOdd};${colour(stroke?.colour)};${line ?? ''}`;
  }

  let last: { run: GlyphRun; type: string } | undefined;

  /** The font and the words settle the glyphs, which would be most of the work. */
  function text(run: GlyphRun): string {
    const { size, tracking, font, fill } = run;
    if (last?.run.size !== size || last.run.font !== font || last.run.fill !== fill || last.run.tracking !== tracking) {
      last = { run, type: [` ${whole(size)} ${whole(tracking)}`, font.hash, colour(fill), ''].join(';') };
    }
    return `T${whole(run.x)} ${whole(run.y)} ${whole(run.width)}${last.type}${run.text.length}:${run.text}`;
  }

  function item(drawn: FrameItem): string {
    switch (drawn.kind) {
      case 'text':
        return text(drawn);
      case 'shape':
        return sharedShape(drawn);
      case 'group':
        // Whether items are shared depends on the other cards, so it must leave no trace.
        if (drawn.shared) return sharedList(drawn.items);
        return `G${numbers(drawn.transform ?? [])};${drawn.clip ? outline(drawn.clip) : ''}(${list(drawn.items)})`;
      case 'symbol':
        return symbolUse(drawn);
      case 'picture':
        return `P${numbers([drawn.box.x, drawn.box.y, drawn.box.width, drawn.box.height])};${drawn.image.hash}`;
    }
  }

  return ({ front, back }) => fingerprint(frame(front) + sharedBack(back));
}

/** Rounded, so that the last digits of a sum cannot make a card look changed. */
function whole(value: number): number {
  return Math.round(value * 1e4);
}

function numbers(values: readonly number[]): string {
  return values.map(whole).join(' ');
}

function colour(value: Colour | undefined): string {
  return value ? `${value.rgb[0]} ${value.rgb[1]} ${value.rgb[2]}` : '';
}
