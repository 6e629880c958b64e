// Makes whole SVGs from packed ones. An exported package holds a copy of this file, so it imports nothing.
//
// A snippet is SVG text with three marks in it. Snippets are named by letters and digits.
//   [n]          the text of snippet n
//   {n}          the id of snippet n, which is a definition
//   |5 a 480 b|  a line of glyphs: for each, its distance from the one before, and the snippet of its outline

/** Snippets that are loaded together, by name. */
export type Bundle = Readonly<Record<string, string>>;

/** The name of its snippet, and the numbers of all the bundles that it draws from. */
export type PackedFace = readonly [snippet: string, ...bundles: number[]];

/** Where a face's definitions go. */
export const DEFINITIONS = '<defs/>';

const MARK = /\[(\w+)\]|\{(\w+)\}|\|([^|]*)\|/g;

/** A deck's snippets, as far as they have been loaded. */
export class Snippets {
  private readonly texts = new Map<string, string>();
  private readonly asked = new Map<number, Promise<void>>();
  private readonly arrived = new Set<number>();

  constructor(private readonly loadBundle: (number: number) => Promise<Bundle>) {}

  has([, ...bundles]: PackedFace): boolean {
    return bundles.every((number) => this.arrived.has(number));
  }

  /** A bundle is asked for once, or again after it has failed to come. */
  async load([, ...bundles]: PackedFace): Promise<void> {
    for (const number of bundles) if (!this.asked.has(number)) this.asked.set(number, this.add(number));
    await Promise.all(bundles.map((number) => this.asked.get(number)));
  }

  /** Of a face that has been loaded. It has the definitions that it uses and no others. */
  svg([name]: PackedFace, idPrefix: string): string {
    const used = new Set<string>();
    const idOf = (definition: string): string => {
      used.add(definition);
      return `${idPrefix}-${definition}`;
    };
    const expand = (snippet: string): string =>
      (this.texts.get(snippet) as string).replace(MARK, (_, inner?: string, definition?: string, line = '') => {
        if (inner) return expand(inner);
        return definition ? idOf(definition) : glyphUses(line, idOf);
      });
    const body = expand(name);
    let definitions = '';
    // The set grows as it is gone through, by what the definitions themselves use.
    for (const definition of used) definitions += expand(definition);
    return body.replace(DEFINITIONS, () => `<defs>${definitions}</defs>`);
  }

  private async add(number: number): Promise<void> {
    const bundle = await this.loadBundle(number).catch((cause: unknown) => {
      this.asked.delete(number);
      throw cause;
    });
    for (const [name, text] of Object.entries(bundle)) this.texts.set(name, text);
    this.arrived.add(number);
  }
}

function glyphUses(line: string, idOf: (definition: string) => string): string {
  let x = 0;
  return line.replace(/(\S+) (\w+) ?/g, (_, step: string, glyph: string) => {
    x += Number(step);
    return `<use href="#${idOf(glyph)}" x="${x}"/>`;
  });
}

/** An SVG as an address, for the `src` of an image or for CSS. */
export function svgUrl(svg: string): string {
  // A bracket or an apostrophe would end a url().
  return `data:image/svg+xml,${encodeURIComponent(svg).replace(/[()']/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`)}`;
}
