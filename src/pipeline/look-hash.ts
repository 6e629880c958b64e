import type { Card } from '../layout/faces.js';
import type { Colour, Frame, FrameItem, Path, Shape, SymbolUse } from '../layout/frame.js';
import { fingerprint } from '../layout/resource.js';

/**
 * Makes a function that names what a card looks like, front and back. People keep these names in `printed.json` for
 * years, so a change to what goes into them tells everyone to print their decks again.
 */
export function lookHasher(): (card: Pick<Card, 'front' | 'back'>) => string {
  // Backs, shapes and art are shared between cards, so each is described once.
  const known = new WeakMap<object, string>();
  function once<Shared extends object>(shared: Shared, describe: (shared: Shared) => string): string {
    let description = known.get(shared);
    if (description === undefined) {
      description = describe(shared);
      known.set(shared, description);
    }
    return description;
  }

  const path = (segments: Path | undefined): string =>
    segments ? once(segments, () => fingerprint(segments.map(([verb, ...at]) => verb + numbers(at)).join(''))) : '';
  const frame = ({ width, height, items }: Frame): string => `${numbers([width, height])}(${items.map(item)})`;

  const symbolUse = ({ transform, symbol }: SymbolUse): string => `U${numbers(transform)};${symbol.key}`;

  function shape({ path: outline, fill, evenOdd = false, stroke }: Shape): string {
    const line = stroke && [numbers([stroke.width, ...(stroke.dash ?? [])]), stroke.cap, stroke.join];
    return `S${path(outline)};${colour(fill)};${evenOdd};${colour(stroke?.colour)};${line ?? ''}`;
  }

  function item(drawn: FrameItem): string {
    switch (drawn.kind) {
      case 'text': {
        // The font and the words settle the glyphs, which would be most of the work.
        const { x, y, width, size, tracking, font, fill, text } = drawn;
        const where = `${whole(x)} ${whole(y)} ${whole(width)} ${whole(size)} ${whole(tracking)}`;
        return `T${where};${font.hash};${colour(fill)};${text.length}:${text}`;
      }
      case 'shape':
        return once(drawn, shape);
      case 'group':
        return `G${numbers(drawn.transform ?? [])};${path(drawn.clip)}(${drawn.items.map(item)})`;
      case 'symbol':
        return once(drawn, symbolUse);
      case 'picture':
        return `P${numbers([drawn.box.x, drawn.box.y, drawn.box.width, drawn.box.height])};${drawn.image.hash}`;
    }
  }

  return ({ front, back }) => fingerprint(frame(front) + once(back, () => fingerprint(frame(back))));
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
