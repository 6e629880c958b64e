// An SVG file as a tree of its own elements, without the notes that drawing programs leave in it.
import { createRequire } from 'node:module';
import type { XmlElement } from '@rgrove/parse-xml';
import { refusal } from '../../core/error.js';
import { LIMITS } from '../../core/limits.js';

// The bundled art is read when the package is compiled, so most decks need none of the readers of this folder.
const require = createRequire(import.meta.url);

export type SvgAttributes = Readonly<Record<string, string | undefined>>;

/** In the shape that css-select walks. */
export interface SvgElement {
  readonly type: 'tag';
  readonly name: string;
  readonly attribs: SvgAttributes;
  readonly parent: SvgElement | null;
  readonly prev: SvgElement | null;
  readonly children: (SvgElement | { readonly type: 'text'; readonly data: string })[];
  /** Where it begins in the source. */
  readonly start: number;
}

export interface SvgDocument {
  readonly root: SvgElement;
  readonly elements: readonly SvgElement[];
  readonly byId: ReadonlyMap<string, SvgElement>;
}

/** Why a file cannot be used. `reason` goes on from "This art cannot be used: ". */
export class SvgFault extends Error {
  /** Where in the source, once that is known. */
  start: number | undefined;

  constructor(
    reason: string,
    readonly hint: string = 'Open it in a drawing program, and save it again as plain SVG.',
  ) {
    super(reason);
  }

  at(start: number): this {
    this.start ??= start;
    return this;
  }

  refusalIn(file: string, source: string): Error {
    const problem = { code: 'bad-art', message: `This art cannot be used: ${this.message}.`, hint: this.hint };
    return refusal(problem, { file, line: source.slice(0, this.start ?? 0).split('\n').length, column: 1 });
  }
}

export function tooComplex(reason: string): SvgFault {
  return new SvgFault(reason, 'Simplify the drawing, or export it as a PNG.');
}

export function reachesOutside(address: string): SvgFault {
  const hint = 'An SVG file may read no other file or address. Embed what it needs, and save it again.';
  return new SvgFault(`it needs \`${address.slice(0, 80)}\`, which is outside it`, hint);
}

/** Blames `element` for a fault that has no place yet. */
export function within<T>(element: SvgElement, step: () => T): T {
  try {
    return step();
  } catch (cause) {
    const fault = cause instanceof SyntaxError ? new SvgFault(cause.message) : cause;
    throw fault instanceof SvgFault ? fault.at(element.start) : fault;
  }
}

export function childrenOf(element: SvgElement): SvgElement[] {
  return element.children.filter((child) => child.type === 'tag');
}

export function textOf(element: SvgElement): string {
  return element.children.map((child) => (child.type === 'text' ? child.data : '')).join('');
}

export function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

export function tag(name: string, attributes: SvgAttributes, content: string): string {
  const given = Object.entries(attributes).flatMap(([key, value]) => (value ? ` ${key}="${escaped(value)}"` : []));
  return `<${name}${given.join('')}>${content}</${name}>`;
}

export const MAX_DEPTH = 100;
const SVG = 'http://www.w3.org/2000/svg';
const XLINK = 'http://www.w3.org/1999/xlink';

export function parseDocument(source: string): SvgDocument {
  const elements: SvgElement[] = [];
  const byId = new Map<string, SvgElement>();

  function adopt(
    xml: XmlElement,
    parent: SvgElement | null,
    outer: SvgAttributes,
    depth: number,
  ): SvgElement | undefined {
    if (depth > MAX_DEPTH) throw tooDeep().at(xml.start);
    const declared = Object.entries(xml.attributes).filter(([name]) => name.startsWith('xmlns'));
    const spaces = declared.length > 0 ? { ...outer, ...Object.fromEntries(declared) } : outer;
    const [name = '', prefix] = xml.name.split(':').reverse();
    if (spaces[prefix ? `xmlns:${prefix}` : 'xmlns'] !== SVG) return undefined;

    const isLink = (key: string): boolean => key.endsWith(':href') && spaces[`xmlns:${key.slice(0, -5)}`] === XLINK;
    const link = Object.entries(xml.attributes).find(([key]) => isLink(key));
    const attribs = link ? { href: link[1], ...xml.attributes } : xml.attributes;
    const prev = parent?.children.findLast((child) => child.type === 'tag') ?? null;
    const element: SvgElement = { type: 'tag', name, attribs, parent, prev, children: [], start: xml.start };
    elements.push(element);
    if (attribs.id && !byId.has(attribs.id)) byId.set(attribs.id, element);
    for (const node of xml.children) {
      const child = 'attributes' in node ? adopt(node, element, spaces, depth + 1) : undefined;
      if (child) element.children.push(child);
      else if ('text' in node) element.children.push({ type: 'text', data: node.text });
    }
    return element;
  }

  const xml = parseRoot(source);
  const root = xml && adopt(xml, null, { xmlns: SVG, 'xmlns:xlink': XLINK }, 0);
  if (root?.name !== 'svg') throw new SvgFault('it does not begin with <svg>');
  return { root, elements, byId };
}

function tooDeep(): SvgFault {
  return tooComplex(`elements are nested more than ${MAX_DEPTH} deep`);
}

function parseRoot(source: string): XmlElement | null {
  const { parseXml, XmlError }: typeof import('@rgrove/parse-xml') = require('@rgrove/parse-xml');
  try {
    // A line before the declaration does no harm, and the offsets must stay as they are.
    const tidy = source.replace(/^\s*<\?xml\s[^>]*>/, (declaration) => ' '.repeat(declaration.length));
    const { root, children } = parseXml(tidy, { includeOffsets: true, resolveUndefinedEntity: entitiesOf(source) });
    for (const node of children) {
      if ('content' in node && 'name' in node && node.name === 'xml-stylesheet')
        throw reachesOutside(/href=["']([^"']*)/.exec(node.content)?.[1] ?? node.name).at(node.start);
    }
    return root;
  } catch (cause) {
    if (cause instanceof XmlError) throw new SvgFault(cause.message.split(' (line')[0] ?? '').at(cause.pos);
    throw cause instanceof RangeError ? tooDeep() : cause;
  }
}

const ENTITY = /<!ENTITY\s+([^\s<]+)\s+(?:(SYSTEM|PUBLIC)\s+)?(?:"([^"]*)"|'([^']*)')/g;

/** Illustrator names its namespaces and styles by entities. Each is plain text, so none can multiply. */
function entitiesOf(source: string): (reference: string) => string | undefined {
  const declared = new Map([...source.matchAll(ENTITY)].map((match) => [`&${match[1]};`, match]));
  let room = LIMITS.fileBytes;
  return (reference) => {
    const match = declared.get(reference);
    if (!match) return undefined;
    const [, , isOutside, double, single] = match;
    const text = double ?? single ?? '';
    if (isOutside) throw reachesOutside(text).at(match.index);
    if (/[&<]/.test(text)) throw new SvgFault(`the entity ${reference} holds more than plain text`).at(match.index);
    room -= text.length;
    if (room < 0) throw tooComplex(`its entities come to more than ${LIMITS.fileBytes / 2 ** 20} MB`).at(match.index);
    return text;
  };
}
