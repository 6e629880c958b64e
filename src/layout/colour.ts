import { memoize } from '../core/memoize.js';
import type { Colour } from './frame.js';

export const BLACK: Colour = { rgb: [0, 0, 0], cmyk: [0, 0, 0, 100] };
export const WHITE: Colour = { rgb: [255, 255, 255], cmyk: [0, 0, 0, 0] };

/** The least contrast at which small text reads well (WCAG 2.2). */
export const READABLE_CONTRAST: number = 4.5;

const HEX = /^#(?:[0-9a-f]{3}|[0-9a-f]{6})$/i;

export function isHexColour(text: string): boolean {
  return HEX.test(text);
}

/** Reads `#rgb` or `#rrggbb`. Check a user's text with `isHexColour` first. */
export const parseColour: (hex: string) => Colour = memoize((hex) => {
  if (!isHexColour(hex)) throw new RangeError(`${hex} is not a colour`);
  const value = Number.parseInt(hex.length === 4 ? hex.slice(1).replace(/./g, '$&$&') : hex.slice(1), 16);
  if (value === 0) return BLACK;
  if (value === 0xffffff) return WHITE;
  return { rgb: [value >> 16, (value >> 8) & 255, value & 255] };
});

export function toHex({ rgb }: Colour): string {
  return `#${((rgb[0] << 16) | (rgb[1] << 8) | rgb[2]).toString(16).padStart(6, '0')}`;
}

/** `from`, moved towards `to` by `share` (0 to 1). Stated inks are mixed too. */
export function mix(from: Colour, to: Colour, share: number): Colour {
  const blend = <T extends readonly number[]>(a: T, b: T): T =>
    a.map((value, index) => Math.round(value + ((b[index] ?? 0) - value) * share)) as unknown as T;
  const rgb = blend(from.rgb, to.rgb);
  return from.cmyk && to.cmyk ? { rgb, cmyk: blend(from.cmyk, to.cmyk) } : { rgb };
}

/** The light that each value of a channel gives, from 0 to 1. */
const LIGHT = Float64Array.from({ length: 256 }, (_, channel) =>
  channel <= 10 ? channel / 255 / 12.92 : ((channel / 255 + 0.055) / 1.055) ** 2.4,
);

function luminance({ rgb }: Colour): number {
  return 0.2126 * (LIGHT[rgb[0]] ?? 0) + 0.7152 * (LIGHT[rgb[1]] ?? 0) + 0.0722 * (LIGHT[rgb[2]] ?? 0);
}

/** The WCAG contrast ratio, from 1 to 21. */
export function contrast(a: Colour, b: Colour): number {
  const first = luminance(a) + 0.05;
  const second = luminance(b) + 0.05;
  return first > second ? first / second : second / first;
}

/** White or black, whichever reads on `background`; white where both do. */
export function inkOn(background: Colour): Colour {
  return contrast(WHITE, background) >= READABLE_CONTRAST ? WHITE : BLACK;
}

/** `colour`, darkened or lightened no more than it takes to be read on `background`. */
export function readableOn(colour: Colour, background: Colour): Colour {
  const extreme = inkOn(background);
  for (let step = 0; step < 25; step++) {
    const candidate = mix(colour, extreme, step / 25);
    if (contrast(candidate, background) >= READABLE_CONTRAST) return candidate;
  }
  return extreme;
}
