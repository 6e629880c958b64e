import type { Card } from '../layout/faces.js';
import type { Colour, Frame, FrameItem, GlyphRun, Group, Path, Shape, SymbolUse } from '../layout/frame.js';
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
  const frame = ({ width, height, items }: Frame): string => `${whole(width)} ${whole(height)}(${list(items)})`;
  const sharedList = ({ items }: Group): string => items.map(item).join();

  function list(items: readonly FrameItem[]): string {
    let all = '';
    for (let index = 0; index < items.length; index++) all += (index > 0 ? ',' : '') + item(items[index] as FrameItem);
    return all;
  }

  const symbolUse = ({ transform, symbol }: SymbolUse): string => `U${numbers(transform)};${symbol.key}`;

  function shape({ path: outline, fill, evenOdd = false, stroke }: Shape): string {
    const line = stroke && [numbers([stroke.width, ...(stroke.dash ?? [])]), stroke.cap, stroke.join];
    return `S${path(outline)};${colour(fill)};${evenOdd};${colour(stroke?.colour)};${line ?? ''}`;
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
        return once(drawn, shape);
      case 'group':
        // Whether items are shared depends on the other cards, so it must leave no trace.
        if (drawn.shared) return once(drawn, sharedList);
        return `G${numbers(drawn.transform ?? [])};${path(drawn.clip)}(${list(drawn.items)})`;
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
