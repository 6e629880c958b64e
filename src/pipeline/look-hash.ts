import type { Card } from '../layout/faces.js';
import type { Colour, Frame, FrameItem, Path } from '../layout/frame.js';
import { fingerprint } from '../layout/resource.js';

/**
 * Makes a function that names what a card looks like, front and back. People keep these names in `printed.json` for
 * years, so a change to what goes into them tells everyone to print their decks again.
 */
export function lookHasher(): (card: Pick<Card, 'front' | 'back'>) => string {
  // Backs and outlines are shared between cards, so each is described once.
  const known = new WeakMap<object, string>();
  function once(shared: object, describe: () => string): string {
    const hash = known.get(shared) ?? fingerprint(describe());
    known.set(shared, hash);
    return hash;
  }

  const path = (segments: Path | undefined): string =>
    segments ? once(segments, () => segments.map(([verb, ...at]) => verb + numbers(at)).join('')) : '';
  const frame = ({ width, height, items }: Frame): string => `${numbers([width, height])}(${items.map(item)})`;

  function item(drawn: FrameItem): string {
    switch (drawn.kind) {
      case 'text': {
        // The font and the words settle the glyphs, which would be most of the work.
        const { x, y, width, size, tracking, font, fill, text } = drawn;
        return `T${numbers([x, y, width, size, tracking])};${font.hash};${colour(fill)};${text.length}:${text}`;
      }
      case 'shape': {
        const { fill, evenOdd = false, stroke } = drawn;
        const line = stroke && [numbers([stroke.width, ...(stroke.dash ?? [])]), stroke.cap, stroke.join];
        return `S${path(drawn.path)};${colour(fill)};${evenOdd};${colour(stroke?.colour)};${line ?? ''}`;
      }
      case 'group':
        return `G${numbers(drawn.transform ?? [])};${path(drawn.clip)}(${drawn.items.map(item)})`;
      case 'symbol':
        return `U${numbers(drawn.transform)};${drawn.symbol.key}`;
      case 'picture':
        return `P${numbers([drawn.box.x, drawn.box.y, drawn.box.width, drawn.box.height])};${drawn.image.hash}`;
    }
  }

  return ({ front, back }) => fingerprint(frame(front) + once(back, () => frame(back)));
}

/** Rounded, so that the last digits of a sum cannot make a card look changed. */
function numbers(values: readonly number[]): string {
  return values.map((value) => Math.round(value * 1e4)).join(' ');
}

function colour(value: Colour | undefined): string {
  return value ? value.rgb.join(' ') : '';
}
