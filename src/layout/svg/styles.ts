// The CSS cascade. resvg's own passes over `!important`, variables and most selectors without a word, and what is
// checked must be what is drawn, so it is given each element's properties as plain attributes.
import { createRequire } from 'node:module';
import type { Selector } from 'css-what';
import type { Container, Declaration } from 'postcss';
import { memoize } from '../../core/memoize.js';
import {
  reachesOutside,
  type SvgAttributes,
  type SvgDocument,
  type SvgElement,
  SvgFault,
  textOf,
  tooComplex,
  within,
} from './document.js';

const require = createRequire(import.meta.url);

interface Rule {
  readonly matches: (element: SvgElement) => boolean;
  readonly specificity: number;
  readonly order: number;
  readonly declarations: readonly Declaration[];
}

/** How often an element may be tried against a rule, or given a rule's property, in all. */
const MAX_TRIALS = 2_000_000;
const MAX_VALUE_LENGTH = 10_000;
/** Attributes that no style may set. */
const NOT_STYLE = /^(?:href|id|class|style|points|offset|in2?|result|type|values|mode|dx|dy|[xy][12])$/;
const GEOMETRY = /^(?:[cr]?[xy]|r|d|width|height)$/;
const SHAPE = /^(?:rect|circle|ellipse|path|image)$/;
const VARIABLE = /var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)/g;
const FONT = /^((?:[\w-]+\s+)*?)([\d.]+(?:[a-z]+|%))(?:\s*\/\s*\S+)?\s+(.+)$/;

/** Makes a function that gives an element's attributes, with its styles in their place. */
export function cascade({ elements }: SvgDocument): (element: SvgElement) => SvgAttributes {
  const rules = indexRules(elements.filter(({ name }) => name === 'style'));
  let trials = 0;

  const rulesFor = memoize((element: SvgElement): Declaration[] => {
    const { id, class: classes = '' } = element.attribs;
    const keys = ['*', `id ${id}`, ...new Set(classes.split(/\s+/).map((name) => `class ${name}`))];
    const candidates = keys.flatMap((key) => rules.get(key) ?? []);
    trials += candidates.reduce((sum, { declarations }) => sum + 1 + declarations.length, 0);
    if (trials > MAX_TRIALS) throw tooComplex('its style sheets have too many rules for so many elements');
    return candidates
      .filter(({ matches }) => matches(element))
      .sort((a, b) => a.specificity - b.specificity || a.order - b.order)
      .flatMap(({ declarations }) => declarations);
  });
  const inlineOf = memoize(({ attribs: { style } }: SvgElement) => (style ? declarationsIn(parseCss(style)) : []));

  function definitionOf(name: string, element: SvgElement | null, of: typeof inlineOf): string | undefined {
    if (!element) return undefined;
    return of(element).findLast(({ prop }) => prop === name)?.value ?? definitionOf(name, element.parent, of);
  }

  /** A variable of the file's style sheets is its own. A colour that another names is left for the template. */
  function withVariables(property: string, value: string, element: SvgElement, depth: number = 0): string {
    return value.replace(VARIABLE, (whole, name: string, fallback: string | undefined) => {
      const own = definitionOf(name, element, rulesFor);
      const given = definitionOf(name, element, inlineOf) ?? own ?? fallback?.trim();
      if (given === undefined) return whole;
      if (depth > 3 || value.length > MAX_VALUE_LENGTH) throw tooComplex(`\`${name}\` is made of too many variables`);
      const text = withVariables(property, given, element, depth + 1);
      const isTemplates = depth === 0 && own === undefined && /^(?:fill|stroke|.*color)$/.test(property);
      return isTemplates ? `var(${name},${text})` : text;
    });
  }

  return memoize((element: SvgElement) => {
    const declared = [...rulesFor(element), ...inlineOf(element)];
    const styles = declared
      .toSorted((a, b) => Number(a.important ?? false) - Number(b.important ?? false))
      .map(({ prop, value }) => [prop.toLowerCase(), value] as const)
      .filter(([name]) => !NOT_STYLE.test(name) && (!GEOMETRY.test(name) || SHAPE.test(element.name)));
    // These are properties, and no attributes.
    const attributes = Object.entries(element.attribs).filter(([name]) => !/^(?:font|marker|style)$/.test(name));
    const all = [...attributes, ...styles].flatMap(([name, value = '']) =>
      longhands(name, withVariables(name, value.trim(), element)),
    );
    const isSet = ([, value]: [string, string]): boolean => !/^(?:inherit|unset|)$/.test(value);
    return Object.fromEntries([...new Map(all)].filter(isSet));
  });
}

function longhands(name: string, value: string): [string, string][] {
  if (name === 'marker') return ['start', 'mid', 'end'].map((end) => [`marker-${end}`, value]);
  const [, manner = '', size, family = ''] = (name === 'font' && FONT.exec(value)) || [];
  if (size === undefined) return [[name, value]];
  const word = (pattern: RegExp): string => pattern.exec(manner)?.[0] ?? 'normal';
  return Object.entries({
    'font-style': word(/italic|oblique/),
    'font-variant': word(/small-caps/),
    'font-weight': word(/bolder|lighter|bold|\d+/),
    'font-size': size,
    'font-family': family,
  });
}

/** By the class or id that an element must have, since Illustrator makes a class for nearly every shape. */
function indexRules(sheets: readonly SvgElement[]): Map<string, Rule[]> {
  const index = new Map<string, Rule[]>();
  let order = 0;

  function add(block: Container): void {
    for (const node of block.nodes ?? []) {
      if (node.type === 'atrule' && node.name === 'import') throw reachesOutside(node.params);
      if (node.type === 'atrule' && node.name === 'media' && appliesToPaper(node.params)) add(node);
      if (node.type === 'atrule' && /^(?:layer|supports|container|scope)$/.test(node.name))
        throw new SvgFault(`\`@${node.name}\` in a style sheet cannot be read`);
      if (node.type !== 'rule') continue;
      const declarations = declarationsIn(node);
      for (const { key, ...selector } of selectorsIn(node.selector)) {
        if (!index.has(key)) index.set(key, []);
        index.get(key)?.push({ ...selector, order: order++, declarations });
      }
    }
  }

  for (const sheet of sheets) {
    within(sheet, () => appliesToPaper(sheet.attribs.media ?? 'all') && add(parseCss(textOf(sheet))));
  }
  return index;
}

/** The file is drawn as a browser shows it on a light page. */
function appliesToPaper(query: string): boolean {
  if (/^(?:all|screen|\(prefers-color-scheme:\s*light\))$/.test(query.trim())) return true;
  if (/^print$|prefers-|forced-colors/.test(query.trim())) return false;
  throw new SvgFault(`its look depends on the screen, by \`@media ${query}\``);
}

function selectorsIn(text: string): (Pick<Rule, 'matches' | 'specificity'> & { key: string })[] {
  const { parse }: typeof import('css-what') = require('css-what');
  const { compile }: typeof import('css-select') = require('css-select');
  const nameOf = (part: Selector): string | undefined =>
    part.type === 'attribute' && part.ignoreCase === 'quirks' ? `${part.name} ${part.value}` : undefined;
  const weightOf = (part: Selector): number => {
    if (part.type === 'pseudo' && Array.isArray(part.data))
      return part.name === 'where' ? 0 : Math.max(...part.data.map(specificityOf));
    if (nameOf(part)?.startsWith('id ')) return 1e6;
    return part.type === 'tag' ? 1 : part.type === 'attribute' || part.type === 'pseudo' ? 1e3 : 0;
  };
  const specificityOf = (parts: Selector[]): number => parts.reduce((sum, part) => sum + weightOf(part), 0);
  try {
    // Nobody points at paper.
    return parse(text.replace(/:(?:focus[\w-]*|target)/g, ':hover'))
      .filter((parts) => !parts.some(({ type }) => type === 'pseudo-element'))
      .map((parts) => ({
        key: (parts.at(-1) && nameOf(parts.at(-1) as Selector)) ?? '*',
        specificity: specificityOf(parts),
        matches: compile<unknown, SvgElement>([parts], { xmlMode: true }),
      }));
  } catch {
    throw new SvgFault(`the selector \`${text.slice(0, 80)}\` cannot be read`);
  }
}

function parseCss(text: string): Container {
  const { parse, CssSyntaxError }: typeof import('postcss') = require('postcss');
  try {
    // With a map, it would open the file that a comment names.
    return parse(text.replace(/<!--|-->/g, ''), { map: false });
  } catch (cause) {
    if (cause instanceof CssSyntaxError) throw new SvgFault(`a style cannot be read (${cause.reason})`);
    throw cause;
  }
}

function declarationsIn({ nodes = [] }: Container): Declaration[] {
  if (nodes.some(({ type }) => type === 'rule')) throw new SvgFault('a style rule inside another cannot be read');
  return nodes.filter((node) => node.type === 'decl');
}
