// Writes a file again as SVG that resvg is known to read rightly: checked, with no styles, and with only what is drawn.
import { memoize } from '../../core/memoize.js';
import { withCommas } from '../../rules/wording.js';
import {
  checkName,
  checkProperties,
  checkText,
  embeddedPicture,
  OUTLINE,
  plainTransform,
  REFERRED,
  segmentsOf,
  TEXT,
  UNDRAWN,
  unprintable,
} from './checks.js';
import {
  childrenOf,
  escaped,
  MAX_DEPTH,
  reachesOutside,
  type SvgAttributes,
  type SvgDocument,
  type SvgElement,
  SvgFault,
  tag,
  textOf,
  tooComplex,
  within,
} from './document.js';
import { type Lettering, weightOf } from './lettering.js';
import type { Palette } from './palette.js';
import { cascade } from './styles.js';

/** What a file may draw, with each copy that a `<use>` or a marker makes counted. */
const MOST = { elements: 20_000, 'path segments': 200_000, 'filter steps': 500, 'embedded pixels': 50_000_000 };
type Tally = Record<keyof typeof MOST, number>;
const COUNTED = Object.keys(MOST) as (keyof Tally)[];

const INHERITED =
  /^(?:fill|stroke|font|marker-|color|text-(?!decoration)|(?:clip-rule|paint-order|visibility|direction|xml:space|.*-spacing)$)/;
const LINKS = ['clip-path', 'mask', 'filter'] as const;
const MARKERS = ['marker-start', 'marker-mid', 'marker-end'] as const;
/** Left out, or written only where they take effect. */
const RESTATED =
  /^(?:[^a-z]|xmlns|data-|aria-|on|(?!xml:space).*[^\w-]|(?:id|class|href|fill|turn|.*-context|systemLanguage|required.*|stroke|marker-.*|font-(?:family|weight|style))$)/;
const ONLY_IN_STYLE = ['mix-blend-mode', 'isolation', 'font-kerning'];
const VIEWPORT = /^(?:x|y|width|height|viewBox|preserveAspectRatio|overflow)$/;
const URL = /url\(\s*(?:"([^"]*)"|'([^']*)'|([^)]*?))\s*\)/g;

type Attributes = Record<string, string | undefined>;

export class Restatement {
  private readonly stylesOf: (element: SvgElement) => SvgAttributes;
  private readonly definitions: string[] = [];
  private readonly defined = new Map<string, { id: string; cost: Tally }>();
  private readonly open = new Set<SvgElement>();
  private readonly tally: Tally = { elements: 0, 'path segments': 0, 'filter steps': 0, 'embedded pixels': 0 };

  constructor(
    private readonly document: SvgDocument,
    private readonly palette: Palette,
    private readonly lettering: Lettering,
  ) {
    this.stylesOf = cascade(document);
  }

  /** With `viewport` in place of the root's own size. */
  write(viewport: SvgAttributes): string {
    const body = this.element(this.document.root, {});
    const content = `<defs>${this.definitions.join('')}</defs>${body}`;
    return tag('svg', { xmlns: 'http://www.w3.org/2000/svg', ...viewport }, content);
  }

  private element(element: SvgElement, inherited: SvgAttributes, more: SvgAttributes = {}): string {
    return within(element, () => {
      const own = { ...this.stylesOf(element), ...more };
      if (own.display === 'none' && !REFERRED.test(element.name)) return more.id ? tag('g', more, '') : '';
      if (this.open.has(element) || this.open.size > MAX_DEPTH)
        throw new SvgFault(`a <${element.name}> leads back to itself, or through too many others`);
      checkName(element.name);
      checkProperties(element.name, own);
      this.count('elements', 1);
      if (element.name.startsWith('fe')) this.count('filter steps', 1);

      this.open.add(element);
      const style = inherit(inherited, own);
      const attributes = { ...this.attributes(element, own, style), id: more.id };
      const content = this.content(element, style);
      this.open.delete(element);
      const isGroup = !element.parent || element.name === 'a';
      const name = !isGroup ? element.name : TEXT.test(element.parent?.name ?? '') ? 'tspan' : 'g';
      return tag(name, attributes, more.turn ? tag('g', { transform: more.turn }, content) : content);
    });
  }

  private content(element: SvgElement, style: SvgAttributes): string {
    const isDrawn = ({ name }: SvgElement): boolean => !UNDRAWN.test(name) && !REFERRED.test(name);
    if (element.name === 'switch') {
      const options = childrenOf(element).filter((child) => isDrawn(child) && isOffered(child));
      // Illustrator and draw.io put plain SVG after what only they can show.
      const chosen = options.find(({ name }) => name !== 'foreignObject') ?? options[0];
      return chosen ? this.element(chosen, style) : '';
    }
    const write = (child: SvgElement['children'][number]): string => {
      if (child.type === 'text') return holdsText(element) ? escaped(child.data) : '';
      if (!isDrawn(child) || !isOffered(child)) return '';
      return element.name === 'clipPath' ? this.partOfClip(child, style) : this.element(child, style);
    };
    return element.children.map(write).join('');
  }

  /** resvg drops a part of a clip that is two groups deep, as text is, and Illustrator's copy of a turned shape. */
  private partOfClip(part: SvgElement, inherited: SvgAttributes): string {
    return within(part, () => {
      const own = this.stylesOf(part);
      const shape = (part.name === 'use' && own.href && this.find(own.href)) || part;
      if (shape.name === 'text') throw unprintable('text that is used as a clip', 'Turn the text into outlines.');
      const { transform = 'none', 'clip-path': clip = 'none', 'clip-rule': rule } = this.stylesOf(shape);
      if (shape === part || own.display === 'none' || (transform === 'none' && clip === 'none'))
        return this.element(part, inherited);
      if ((own['clip-path'] ?? 'none') !== 'none') throw unprintable('a clipped copy of a shape inside a clip');
      const steps = [own.transform ?? 'none', `translate(${own.x ?? 0} ${own.y ?? 0})`, transform];
      const style = inherit(inherited, own);
      const more = { transform: steps.map(plainTransform).join(' '), 'clip-rule': rule ?? style['clip-rule'] };
      return this.element(shape, style, more);
    });
  }

  private attributes(element: SvgElement, own: SvgAttributes, style: SvgAttributes): Attributes {
    const isKept = ([name]: [string, unknown]): boolean =>
      !RESTATED.test(name) && (element.parent !== null || !VIEWPORT.test(name));
    const out: Attributes = Object.fromEntries(Object.entries(own).filter(isKept));
    for (const [name, value = ''] of Object.entries(out)) {
      if (/^(?:|stop-|flood-|lighting-)color$/.test(name)) out[name] = this.colour(value, style);
      if (/^(?:gradientT|patternT|t)ransform$/.test(name)) out[name] = plainTransform(value);
    }
    for (const name of LINKS) out[name] = own[name] && this.links(name, own[name]);
    out.style = ONLY_IN_STYLE.flatMap((name) => (own[name] ? `${name}:${own[name]}` : [])).join(';') || undefined;
    if (own.href !== undefined && element.name !== 'a') out.href = this.href(element, own.href, style);
    else if (element.name === 'image') throw new SvgFault('an <image> names no picture');

    if (OUTLINE.test(element.name)) return { ...out, ...this.outline(element, own, style) };
    if (!holdsText(element)) return out;
    const words = textOf(element);
    checkText({ ...style, ...own });
    // The spaces between spans have a width, but Inkscape leaves a font that is never used on an empty <text>.
    const font = (childrenOf(element).length > 1 ? words : words.trim()) ? this.lettering.fontFor(words, style) : {};
    return { ...out, ...font, ...this.paints(style, false), 'xml:space': style['xml:space'] };
  }

  private outline({ name }: SvgElement, own: SvgAttributes, style: SvgAttributes): Attributes {
    const segments = segmentsOf(name, own);
    this.count('path segments', segments);
    if (own.pathLength && (style['stroke-dasharray'] ?? 'none') !== 'none')
      throw unprintable('dashes along a `pathLength`');
    const out = this.paints(style, own['vector-effect'] === 'non-scaling-stroke');
    for (const end of /^(?:rect|circle|ellipse)$/.test(name) ? [] : MARKERS) {
      out[end] = style[end]?.replace(URL, (...url) => {
        const marker = this.find(addressIn(url));
        return marker ? `url(#${this.marker(marker, end, style, end === 'marker-mid' ? segments : 1)})` : 'none';
      });
    }
    return out;
  }

  /** resvg has neither `context-stroke` nor `auto-start-reverse`, which Inkscape's arrowheads use. */
  private marker(marker: SvgElement, end: string, style: SvgAttributes, copies: number): string {
    const { orient, overflow, refX = '0', refY = '0' } = this.stylesOf(marker);
    const isTurned = orient === 'auto-start-reverse' && end === 'marker-start';
    if (isTurned && overflow !== 'visible') throw unprintable('a reversed marker without `overflow: visible`');
    const context = (paint: string): string => (/^currentcolor$/i.test(paint) ? (style.color ?? paint) : paint);
    const more = {
      ...this.inheritedAt(marker),
      orient: orient === 'auto-start-reverse' ? 'auto' : orient,
      turn: isTurned ? plainTransform(`rotate(180 ${refX} ${refY})`) : undefined,
      'fill-context': context(style.fill ?? 'black'),
      'stroke-context': context(style.stroke ?? 'none'),
    };
    return this.define(marker, {}, more, copies);
  }

  private paints(style: SvgAttributes, isFixed: boolean): Attributes {
    const paint = (given: string, isFixed: boolean): string => {
      const [, part] = /^context-(fill|stroke)$/.exec(given) ?? [];
      const text = part ? (style[`${part}-context`] ?? 'none') : given;
      const [url] = text.matchAll(URL);
      if (!url) return text === 'none' ? text : this.colour(text, style, isFixed);
      if (isFixed) throw unprintable('a non-scaling stroke that is not of one colour');
      const fallback = text.slice(url[0].length).trim();
      const target = this.find(addressIn(url));
      if (!target && fallback) return paint(fallback, false);
      return `url(#${this.referTo(target ?? missing(addressIn(url)))})`;
    };
    // Inkscape keeps the link to a deleted gradient on a stroke that has no width.
    const isUnseen = Number.parseFloat(style['stroke-width'] ?? '1') === 0 && style.stroke?.startsWith('url');
    const stroke = isUnseen ? 'none' : paint(style.stroke ?? 'none', isFixed);
    return { fill: paint(style.fill ?? 'black', false), stroke };
  }

  private colour(text: string, { color }: SvgAttributes, isFixed: boolean = false): string {
    return this.palette.standIn(/^currentcolor$/i.test(text) ? (color ?? text) : text, isFixed);
  }

  private links(property: string, text: string): string {
    return text.replace(URL, (...url) => {
      const target = this.find(addressIn(url));
      // Drawing programs leave such links behind, and every renderer passes over them.
      if (property !== 'filter' && target?.name !== (property === 'mask' ? 'mask' : 'clipPath')) return 'none';
      return `url(#${this.referTo(target ?? missing(addressIn(url)))})`;
    });
  }

  private href({ name }: SvgElement, address: string, style: SvgAttributes): string {
    if (name === 'image' || (name === 'feImage' && !address.startsWith('#'))) {
      const picture = embeddedPicture(address);
      this.count('embedded pixels', picture.pixels);
      return picture.address;
    }
    const target = this.find(address) ?? missing(address);
    return `#${name === 'use' ? this.define(target, style) : this.referTo(target)}`;
  }

  private find(address: string): SvgElement | undefined {
    if (!address.startsWith('#')) throw reachesOutside(address);
    return this.document.byId.get(address.slice(1)) ?? this.document.byId.get(unescape(address.slice(1)));
  }

  private referTo(target: SvgElement): string {
    return this.define(target, {}, this.inheritedAt(target));
  }

  /** What an element has from its ancestors in the file and from itself, whoever refers to it. */
  private readonly inheritedAt: (element: SvgElement) => SvgAttributes = memoize((element) =>
    inherit(element.parent ? this.inheritedAt(element.parent) : {}, this.stylesOf(element)),
  );

  /** Writes `target` once for each style that it is drawn in, and gives the id of that copy. */
  private define(target: SvgElement, inherited: SvgAttributes, more: SvgAttributes = {}, copies: number = 1): string {
    const key = JSON.stringify([target.start, inherited, more]);
    let known = this.defined.get(key);
    const uncounted = known ? copies : copies - 1;
    if (!known) {
      const before = { ...this.tally };
      const place = this.definitions.push('') - 1;
      this.definitions[place] = this.element(target, inherited, { ...more, id: `d${place}` });
      const cost = Object.fromEntries(COUNTED.map((what) => [what, this.tally[what] - before[what]])) as Tally;
      known = { id: `d${place}`, cost };
      this.defined.set(key, known);
    }
    // A gradient is not drawn again for each shape that it fills.
    if (!target.name.endsWith('Gradient')) for (const what of COUNTED) this.count(what, known.cost[what] * uncounted);
    return known.id;
  }

  private count(what: keyof Tally, more: number): void {
    this.tally[what] += more;
    if (this.tally[what] > MOST[what]) throw tooComplex(`it draws more than ${withCommas(MOST[what])} ${what}`);
  }
}

function inherit(inherited: SvgAttributes, own: SvgAttributes): SvgAttributes {
  const style: Attributes = { ...inherited };
  for (const [name, value] of Object.entries(own)) if (INHERITED.test(name)) style[name] = value;
  if (/^currentcolor$/i.test(own.color ?? '')) style.color = inherited.color;
  if (own['font-weight']) style['font-weight'] = weightOf(own['font-weight'], inherited['font-weight']);
  if (/^pre(?:-wrap)?$/.test(own['white-space'] ?? '')) style['xml:space'] = 'preserve';
  return style;
}

function holdsText({ name, parent }: SvgElement): boolean {
  return TEXT.test(name) || (name === 'a' && parent !== null && holdsText(parent));
}

function isOffered({ attribs: { requiredExtensions, systemLanguage = 'en' } }: SvgElement): boolean {
  return requiredExtensions === undefined && /(?:^|,)\s*en\b/.test(systemLanguage);
}

function addressIn([, double, single, unquoted]: readonly (string | undefined)[]): string {
  return double ?? single ?? unquoted ?? '';
}

function missing(address: string): never {
  throw new SvgFault(`it refers to \`${address.slice(0, 80)}\`, which is not in the file`);
}
