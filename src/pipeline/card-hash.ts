import { fingerprint } from '../core/files.js';
import { memoizeWeakly } from '../core/memoize.js';
import type { Card } from '../layout/faces.js';
import type { Colour, Frame, FrameItem, GlyphRun, Path, Shape } from '../layout/frame.js';

/**
 * Makes a function that names what a card looks like, front and back. People keep these names in `printed.json` for
 * years, so a change to what goes into them tells everyone to print their decks again.
 */
export function cardHasher(): (card: Pick<Card, 'front' | 'back'>) => string {
  // Backs, outlines and groups are shared between cards, so each is described once.
  const outline = memoizeWeakly((segments: Path) =>
    fingerprint(segments.map(([verb, ...at]) => verb + numbers(at)).join('')),
  );
  const sharedList = memoizeWeakly(list);
  const sharedBack = memoizeWeakly((back: Frame) => fingerprint(frame(back)));

  const frame = ({ width, height, items }: Frame): string => `${whole(width)} ${whole(height)}(${list(items)})`;

  function list(items: readonly FrameItem[]): string {
    return items.map(item).join();
  }

  function shape({ path, fill, evenOdd = false, stroke }: Shape): string {
    const line = stroke && [numbers([stroke.width, ...(stroke.dash ?? [])]), stroke.cap, stroke.join];
    return `S${outline(path)};${colour(fill)};${evenOdd};${colour(stroke?.colour)};${line ?? ''}`;
  }

  function item(drawn: FrameItem): string {
    switch (drawn.kind) {
      case 'text':
        return text(drawn);
      case 'shape':
        return shape(drawn);
      case 'group':
        // Whether items are shared depends on the other cards, so it must leave no trace.
        if (drawn.shared) return sharedList(drawn.items);
        return `G${numbers(drawn.transform ?? [])};${drawn.clip ? outline(drawn.clip) : ''}(${list(drawn.items)})`;
      case 'symbol':
        return `U${numbers(drawn.transform)};${drawn.symbol.key}`;
      case 'picture':
        return `P${numbers([drawn.box.x, drawn.box.y, drawn.box.width, drawn.box.height])};${drawn.image.hash}`;
    }
  }

  return ({ front, back }) => fingerprint(frame(front) + sharedBack(back));
}

/** The font and the words settle the glyphs, which would be most of the work. */
function text({ x, y, width, size, tracking, font, fill, text }: GlyphRun): string {
  const place = `${whole(x)} ${whole(y)} ${whole(width)} ${whole(size)} ${whole(tracking)}`;
  return `T${place};${font.hash};${colour(fill)};${text.length}:${text}`;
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
