// Many faces as SVG, with each outline, drawing and picture stored once. unpack.ts describes the form.
import { memoizeWeakly } from '../../core/memoize.js';
import type { Frame, FrameItem, Picture } from '../../layout/frame.js';
import { addUse, keyOfPicture, picturesIn } from '../pictures.js';
import type { PictureUse } from '../pixels.js';
import { type GlyphUse, SvgDrawing, svgStartTag } from '../svg.js';
import { type Bundle, DEFINITIONS, type PackedFace } from './unpack.js';

/** A frame leaves bare what is not inked, and a dark page would show through there. */
const PAPER = '<rect width="100%" height="100%" fill="#fff"/>';

interface PackOptions {
  /** In characters. Compressed, that is about a quarter as many bytes. */
  readonly bundleSize: number;
  /** Makes a picture's `data:` address. */
  addressOf(use: PictureUse): Promise<string>;
  /** What a screen reader says of a face. Nothing by default. */
  labelOf?(frame: Frame): string;
}

export interface PackedFaces {
  /** Of one of the frames that were given. */
  faceOf(frame: Frame): PackedFace;
  /** In the order of their numbers. Each picture has its own, which is made only when its turn comes. */
  readonly bundles: AsyncIterable<Bundle>;
}

interface Snippet {
  readonly name: string;
  text: string;
  /** Those that its text names, each as often as it does. */
  readonly uses: Snippet[];
  /** The key of the picture whose address it is. It has no text until that is made. */
  picture?: string;
  /** Its name is needed, so it is never written into another. */
  isNamed?: boolean;
}

export function packFaces(frames: readonly Frame[], { bundleSize, addressOf, labelOf }: PackOptions): PackedFaces {
  const drawing = new SnippetDrawing();
  const faces = new Map([...new Set(frames)].map((frame) => [frame, drawing.face(frame, labelOf?.(frame))]));
  const pictures = new Map<string, PictureUse>();
  for (const frame of faces.keys()) for (const use of picturesIn(frame)) addUse(pictures, use);

  const isKept = keptAmong(drawing.snippets);
  const needs = new Map([...faces.values()].map((face) => [face, [...reachedFrom(face)].filter(isKept)]));
  const bundles = intoBundles([...needs.values()], bundleSize, (snippet) => textOf(snippet, isKept));
  const numbers = new Map(bundles.flatMap((bundle, number) => [...bundle.keys()].map((each) => [each, number])));

  async function* finished(): AsyncIterable<Bundle> {
    for (const bundle of bundles) {
      const texts: Record<string, string> = {};
      for (const [{ name, picture }, text] of bundle) {
        texts[name] = picture ? await addressOf(pictures.get(picture) as PictureUse) : text;
      }
      yield texts;
    }
  }
  const faceOf = (frame: Frame): PackedFace => {
    const face = faces.get(frame) as Snippet;
    return [face.name, ...new Set(needs.get(face)?.map((snippet) => numbers.get(snippet) as number))];
  };
  return { faceOf, bundles: finished() };
}

/** A snippet that is used in only one place is written there. */
function keptAmong(snippets: readonly Snippet[]): (snippet: Snippet) => boolean {
  const repeated = repeatedIn(snippets.map(({ uses }) => uses));
  return (snippet) => snippet.isNamed || repeated.has(snippet);
}

function repeatedIn(lists: readonly (readonly Snippet[])[]): Set<Snippet> {
  const [seen, repeated] = [new Set<Snippet>(), new Set<Snippet>()];
  for (const list of lists) for (const snippet of list) (seen.has(snippet) ? repeated : seen).add(snippet);
  return repeated;
}

function textOf({ text, uses }: Snippet, isKept: (snippet: Snippet) => boolean): string {
  const inner = new Map(uses.flatMap((each) => (isKept(each) ? [] : [[`[${each.name}]`, textOf(each, isKept)]])));
  return inner.size > 0 ? text.replace(/\[\w+\]/g, (mark) => inner.get(mark) ?? mark) : text;
}

function reachedFrom(face: Snippet): Set<Snippet> {
  const reached = new Set([face]);
  for (const { uses } of reached) for (const snippet of uses) reached.add(snippet);
  return reached;
}

/** What faces share comes first, and then each face's own, so that any one face needs few bundles. */
function intoBundles(
  needs: readonly Snippet[][],
  size: number,
  textOf: (snippet: Snippet) => string,
): Map<Snippet, string>[] {
  const ordered = [...new Set([...repeatedIn(needs), ...needs.flat()])];
  const bundles: Map<Snippet, string>[] = [];
  let room = 0;
  for (const snippet of ordered.filter(({ picture }) => !picture)) {
    const text = textOf(snippet);
    if (text.length > room) {
      bundles.push(new Map());
      room = size;
    }
    bundles.at(-1)?.set(snippet, text);
    room -= text.length;
  }
  return [...bundles, ...ordered.filter(({ picture }) => picture).map((snippet) => new Map([[snippet, '']]))];
}

/** Draws each item as a snippet. Items that come out the same are one snippet, whichever faces they are on. */
class SnippetDrawing extends SvgDrawing {
  readonly snippets: Snippet[] = [];
  private readonly byText = new Map<string, Snippet>();
  private readonly byKey = new Map<string, Snippet>();
  /** Those that the snippet that is being drawn has named so far. */
  private uses: Snippet[] = [];
  private readonly snippetOf = memoizeWeakly((item: FrameItem) => this.draw(() => super.item(item)));

  face(frame: Frame, label?: string): Snippet {
    // The label is the only place for a deck's own words, and none of them may read as a mark.
    const start = svgStartTag(frame, { label }).replace(/[[{|]/g, (sign) => `&#${sign.charCodeAt(0)};`);
    const face = this.draw(() => `${start}${DEFINITIONS}${PAPER}${this.items(frame.items)}</svg>`);
    face.isNamed = true;
    return face;
  }

  protected override item(item: FrameItem): string {
    return `[${this.use(this.snippetOf(item))}]`;
  }

  protected override define(key: string, element: (id: string) => string): string {
    return `{${this.use(this.named(key, (snippet) => this.fill(snippet, () => element(`{${snippet.name}}`))))}}`;
  }

  protected override address(picture: Picture): string {
    const key = keyOfPicture(picture);
    return `[${this.use(this.named(`address ${key}`, (snippet) => Object.assign(snippet, { picture: key })))}]`;
  }

  protected override glyphs(uses: readonly GlyphUse[]): string {
    if (uses.some(({ y }) => y !== 0)) return super.glyphs(uses);
    return `|${uses.map(({ id, x }, index) => `${x - (uses[index - 1]?.x ?? 0)} ${id.slice(1, -1)}`).join(' ')}|`;
  }

  private use(snippet: Snippet): string {
    this.uses.push(snippet);
    return snippet.name;
  }

  private named(key: string, make: (snippet: Snippet) => void): Snippet {
    const known = this.byKey.get(key);
    if (known) return known;
    const snippet = this.add({ text: '', uses: [], isNamed: true });
    this.byKey.set(key, snippet);
    make(snippet);
    return snippet;
  }

  private draw(write: () => string): Snippet {
    const drawn = { text: '', uses: [] };
    this.fill(drawn, write);
    const snippet = this.byText.get(drawn.text) ?? this.add(drawn);
    this.byText.set(drawn.text, snippet);
    return snippet;
  }

  private fill(snippet: Pick<Snippet, 'text' | 'uses'>, write: () => string): void {
    const outer = this.uses;
    this.uses = snippet.uses;
    snippet.text = write();
    this.uses = outer;
  }

  private add(parts: Omit<Snippet, 'name'>): Snippet {
    const snippet = { ...parts, name: this.snippets.length.toString(36) };
    this.snippets.push(snippet);
    return snippet;
  }
}
