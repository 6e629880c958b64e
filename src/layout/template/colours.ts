import { contrast, isHexColour, mix, parseColour, READABLE_CONTRAST, readableOn, toHex } from '../colour.js';
import type { Colour } from '../frame.js';
import { type Context, cannotDraw, own, unknownName } from './context.js';
import { fillIn, requireGiven } from './fields.js';
import type { ColourRule } from './types.js';

const BUILT_IN: Readonly<Record<string, string>> = { white: '#ffffff', black: '#000000' };
const MAX_STEPS = 200;

export function resolveColour(
  rule: ColourRule,
  context: Context,
  steps: { left: number } = { left: MAX_STEPS },
): Colour {
  const resolve = (part: ColourRule): Colour => resolveColour(part, context, steps);
  if (--steps.left < 0) {
    throw cannotDraw('colour-loop', 'A colour here is made from itself.', 'Give one of its parts as #rrggbb.');
  }
  if (typeof rule === 'string') {
    const text = fillIn(rule, context);
    if (text === '') requireGiven(rule, context);
    return isHexColour(text) ? withInks(text, context) : resolve(ruleCalled(text, context));
  }
  if ('mix' in rule) {
    const share = Number.parseFloat(rule.share) / 100;
    return mix(resolve(rule.mix), resolve(rule.with), share);
  }
  const ground = resolve(rule.on);
  const choices = rule.readable.map(resolve);
  const reads = choices.find((choice) => contrast(choice, ground) >= READABLE_CONTRAST);
  return reads ?? readableOn(choices.at(-1) ?? ground, ground);
}

function ruleCalled(name: string, { template, ink }: Context): ColourRule {
  const saving = ink === 'saving' ? own(template.savingColours, name) : undefined;
  const found = saving ?? own(template.colours, name) ?? own(BUILT_IN, name);
  if (found === undefined) throw unknownName('colour', name, Object.keys({ ...template.colours, ...BUILT_IN }));
  return found;
}

function withInks(hex: string, { inks }: Context): Colour {
  const colour = parseColour(hex);
  const cmyk = own(inks, toHex(colour));
  return cmyk ? { ...colour, cmyk } : colour;
}

/** The template's colours that the text of an SVG file names. */
export function variablesIn(svg: string): string[] {
  return svg.match(/(?<=var\(\s*--)[\w-]+/g) ?? [];
}

/** A colour as a file of art names it. `currentColor` is the item's own, and `var(--gold)` the template's `gold`. */
export function resolveArtColour(name: string, current: ColourRule, context: Context): Colour {
  if (name === 'currentColor') return resolveColour(current, context);
  const [variable] = variablesIn(name);
  const fallback = /#\w+(?=\)$)/.exec(name)?.[0];
  const isLacking = variable !== undefined && own(context.template.colours, variable) === undefined;
  return resolveColour((isLacking ? fallback : undefined) ?? variable ?? name, context);
}
