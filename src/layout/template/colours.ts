import { contrast, isHexColour, mix, parseColour, READABLE_CONTRAST, readableOn, toHex } from '../colour.js';
import type { Colour } from '../frame.js';
import type { Context } from './context.js';
import { fillIn } from './fields.js';
import { LayoutProblem, own, unknownName } from './problem.js';
import type { ColourRule } from './types.js';

const BUILT_IN: Readonly<Record<string, string>> = { white: '#ffffff', black: '#000000' };
const MAX_STEPS = 200;

export function resolveColour(rule: ColourRule, context: Context): Colour {
  const { template, ink, inks, scope } = context;
  let steps = 0;

  function named(name: string): Colour {
    const saving = ink === 'saving' ? own(template.savingColours, name) : undefined;
    const found = saving ?? own(template.colours, name) ?? own(BUILT_IN, name);
    if (found === undefined) throw unknownName('colour', name, Object.keys({ ...template.colours, ...BUILT_IN }));
    return resolve(found);
  }

  function resolve(part: ColourRule): Colour {
    if (++steps > MAX_STEPS) {
      throw new LayoutProblem('colour-loop', 'A colour here is made from itself.', 'Give one of its parts as #rrggbb.');
    }
    if (typeof part === 'string') {
      const text = fillIn(part, scope);
      if (!isHexColour(text)) return named(text);
      const colour = parseColour(text);
      const cmyk = own(inks, text.length === 7 ? text.toLowerCase() : toHex(colour));
      return cmyk ? { ...colour, cmyk } : colour;
    }
    if ('mix' in part) return mix(resolve(part.mix), resolve(part.with), Number.parseFloat(part.share) / 100);
    const ground = resolve(part.on);
    const choices = part.readable.map(resolve);
    const reads = choices.find((choice) => contrast(choice, ground) >= READABLE_CONTRAST);
    return reads ?? readableOn(choices.at(-1) ?? ground, ground);
  }

  return resolve(rule);
}

/** A colour as a file of art names it. `currentColor` is the item's own, and `var(--gold)` the template's `gold`. */
export function resolveArtColour(name: string, current: ColourRule, context: Context): Colour {
  if (name === 'currentColor') return resolveColour(current, context);
  const variable = /^var\(\s*--(\w+)/.exec(name)?.[1];
  if (variable !== undefined || isHexColour(name) || own(BUILT_IN, name))
    return resolveColour(variable ?? name, context);
  const hint = 'Give every colour in the SVG file as #rrggbb. Gradients cannot be printed.';
  throw new LayoutProblem('bad-art', `This art is painted with \`${name}\`, which is not a flat colour.`, hint);
}
