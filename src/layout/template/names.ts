// What a template asks for by name, found without drawing it. `when` is not weighed, so this holds for every card.

import type { Messages } from '../../core/messages.js';
import { own } from './context.js';
import { FIELD, fieldsIn, PART_NUMBER, runsOf } from './fields.js';
import type { CardTemplate, ColourRule, Item } from './types.js';

/** A colour or a piece of art may have a `{field}` in its name. */
export type TemplateNames = Readonly<Record<'colours' | 'fonts' | 'parts' | 'art' | 'fields', Set<string>>>;

function noNames(): TemplateNames {
  return { colours: new Set(), fonts: new Set(), parts: new Set(), art: new Set(), fields: new Set() };
}

function addColour(rule: ColourRule | undefined, names: TemplateNames): void {
  if (typeof rule === 'string') names.colours.add(rule);
  else if (rule) {
    for (const part of 'mix' in rule ? [rule.mix, rule.with] : [...rule.readable, rule.on]) addColour(part, names);
  }
}

function addItem(item: Item, names: TemplateNames): void {
  if ('use' in item) names.parts.add(item.use);
  if ('items' in item) for (const inner of item.items) addItem(inner, names);
  if ('art' in item) names.art.add(item.art);
  if ('pattern' in item) names.art.add(item.pattern);
  if ('colour' in item) addColour(item.colour, names);
  if ('font' in item && item.font) names.fonts.add(item.font);
  if ('shape' in item) for (const rule of [item.fill, item.stroke]) addColour(rule, names);
  if ('logo' in item) {
    names.fields.add('hasLogo');
    for (const rule of [item.logo, item.stroke]) addColour(rule, names);
  }
  if ('verse' in item) {
    names.fields.add(item.verse);
    addColour(item.red, names);
    if (item.italic) names.fonts.add(item.italic);
  }
  if (!('text' in item)) return;
  for (const run of runsOf(item)) {
    for (const name of fieldsIn(run.text)) names.fields.add(name);
    if (run.text.includes(PART_NUMBER)) names.fields.add('part');
    addColour(run.colour, names);
    if (run.font) names.fonts.add(run.font);
  }
}

/** All that any entry of the template names. */
export function namesInTemplate({ faces, parts, colours, savingColours, look }: CardTemplate): TemplateNames {
  const names = noNames();
  for (const item of [...Object.values(faces), ...Object.values(parts)].flat()) addItem(item, names);
  const rules = [...Object.values(colours), ...Object.values(savingColours), look.dark, look.accent, look.paper];
  for (const rule of rules) addColour(rule, names);
  for (const font of [look.display, look.body, look.sans]) names.fonts.add(font);
  names.art.add(look.emblem);
  return names;
}

/** The fields whose words a face prints, itself or through its parts. */
export function fieldsPrintedOn(face: string, template: CardTemplate): ReadonlySet<string> {
  return namesOn(face, template).fields;
}

/** Every word of a face, of its parts and messages, and of the colours. No other field can bear on its drawing. */
export function wordsBehind(face: string, template: CardTemplate, messages: Messages): ReadonlySet<string> {
  const { faces, parts, colours, savingColours } = template;
  const used = Array.from(namesOn(face, template).parts, (part) => own(parts, part));
  const written = textsIn([own(faces, face), used, colours, savingColours]).join(' ');
  const said = [...messages].flatMap(([key, { text }]) => (written.includes(`{${key}}`) ? text : []));
  return new Set([written, ...said].join(' ').match(/[\p{L}\p{M}\p{N}_]+/gu));
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

function namesOn(face: string, { faces, parts }: CardTemplate): TemplateNames {
  const names = noNames();
  for (const item of own(faces, face) ?? []) addItem(item, names);
  // The loop also reaches the parts that these parts add.
  for (const part of names.parts) for (const item of own(parts, part) ?? []) addItem(item, names);
  return names;
}

/** Whether one of these is `name`, or would be with its `{fields}` filled in. */
export function isNamed(name: string, among: ReadonlySet<string>): boolean {
  return [...among].some((written) => {
    const fixed = written.split(FIELD);
    return fixed.length === 1 ? written === name : name.startsWith(fixed[0] ?? '') && name.endsWith(fixed.at(-1) ?? '');
  });
}
