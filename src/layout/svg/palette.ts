// resvg knows nothing of a template's colours, so each colour goes through it as a numbered stand-in.
import { createRequire } from 'node:module';
import { SvgFault } from './document.js';

const require = createRequire(import.meta.url);

export interface Paint {
  /** `#rrggbb`, `black`, `white`, `currentColor`, `var(--gold)` or `var(--gold,#rrggbb)`. */
  readonly name: string;
  /** That of a stroke whose width does not scale. */
  readonly isFixed: boolean;
}

/** Far from black and white, which resvg writes of its own accord. */
const FIRST_STAND_IN = 0x7b3d01;

export class Palette {
  private readonly paints: Paint[] = [];
  private readonly standIns = new Map<string, string>();

  /** As `#rrggbbaa`. */
  standIn(colour: string, isFixed: boolean = false): string {
    const { name, alpha } = readColour(colour);
    const key = `${name} ${isFixed}`;
    if (!this.standIns.has(key))
      this.standIns.set(key, (FIRST_STAND_IN + this.paints.push({ name, isFixed }) - 1).toString(16));
    return `#${this.standIns.get(key)}${alpha}`;
  }

  paintOf(hex: string): Paint {
    return this.paints[Number.parseInt(hex.slice(1), 16) - FIRST_STAND_IN] ?? { name: hex, isFixed: false };
  }

  toString(): string {
    return [...this.standIns.keys()].join();
  }
}

/** `alpha` is two hex digits, or none if it is opaque. */
export function readColour(text: string): { name: string; alpha: string } {
  if (/^currentcolor$/i.test(text)) return { name: 'currentColor', alpha: '' };
  // A template may have colours of these two names.
  if (text === 'black' || text === 'white') return { name: text, alpha: '' };
  const [, variable, fallback] = /^var\(\s*(--[\w-]+)\s*(?:,(.+))?\)$/.exec(text) ?? [];
  if (variable) return { name: `var(${variable}${fallback ? `,${hexOf(fallback).slice(0, 7)}` : ''})`, alpha: '' };
  const hex = hexOf(text);
  return { name: hex.slice(0, 7), alpha: hex.slice(7).replace('ff', '') };
}

function hexOf(text: string): string {
  const { formatHex8 }: typeof import('culori') = require('culori');
  // Inkscape may follow a colour with its like in another space.
  const hex = formatHex8(
    text
      .replace(/\s(?:icc-color|device-cmyk)\(.*/, '')
      .trim()
      .toLowerCase(),
  );
  if (hex) return hex;
  throw new SvgFault(`\`${text.slice(0, 80)}\` is not a colour`, 'Write it as #rrggbb, rgb(…) or a name such as navy.');
}
