import { diagnosticOf } from '../../core/error.js';
import { memoize } from '../../core/memoize.js';
import { type Diagnostic, error } from '../../core/problem.js';
import { quote, suggest } from '../../core/wording.js';
import type { Fields, PrintedCard } from '../../deck/template-fields.js';
import type { Art } from '../art.js';
import { toHex } from '../colour.js';
import type { CardFormat, Family, Look } from '../faces.js';
import { bundledFont, type Font } from '../fonts.js';
import type { ArtSymbol, Colour, Frame, FrameItem, Group } from '../frame.js';
import type { Bitmap } from '../picture.js';
import { resolveColour } from './colours.js';
import { blaming, type Context, type FaceSources, own, type RunOn } from './context.js';
import { paintArt, symbolOrBitmap } from './graphics.js';
import { drawAll, drawItem } from './items.js';
import { logoOf } from './logo.js';
import { fieldsPrintedOn } from './names.js';
import { scaleFor, shapeFields } from './scale.js';
import { resolveFont } from './text.js';
import type { ColourRule, LookRule } from './types.js';
import type { VerseBox } from './verse-box.js';

/** What one painting adds to the deck's context. It bears only on verses, whose drawings are never shared. */
export type Painting = Pick<Context, 'runOn' | 'onCramped'>;

/** The drawings of one thing. Each serves every card that agrees on the fields which were read to draw it. */
class Drawings<Drawing> {
  /** Whoever draws adds to this, before `keep`. */
  readonly asked = new Set<string>();
  private readonly byValues = new Map<string | undefined, Drawing>();

  find(fields: Fields): Drawing | undefined {
    return this.byValues.get(this.keyOf(fields));
  }

  keep(fields: Fields, drawing: Drawing): void {
    const key = this.keyOf(fields);
    if (key !== undefined) this.byValues.set(key, drawing);
  }

  /** A drawing of a card's verse or list has none, since no other card shares it. */
  private keyOf({ values }: Fields): string | undefined {
    let key = '';
    for (const name of this.asked) {
      const value = own(values, name);
      if (typeof value === 'object') return undefined;
      key += typeof value === 'string' ? `${value.length}:${value}` : `${value},`;
    }
    return key;
  }
}

/** Draws the faces of one deck in one format. What cannot be drawn is left out, and reported. */
export class Painter {
  private readonly context: Context;
  /** A face's layers are its outermost items. */
  private readonly face = memoize((name: string) => ({
    frames: new Drawings<Frame>(),
    layers: (own(this.context.template.faces, name) ?? []).map((item) => ({ item, groups: new Drawings<Group>() })),
    printed: fieldsPrintedOn(name, this.context.template),
    scale: scaleFor(this.context.size, own(this.context.template.writtenFor, name)),
  }));

  constructor(
    readonly sources: FaceSources,
    format: CardFormat,
    deck: Fields,
  ) {
    const rightToLeft = sources.writing.direction === 'rtl';
    const values = {
      saving: format.ink === 'saving',
      ...shapeFields(format.size),
      rightToLeft,
      asking: false,
      hasLogo: sources.assets.logo !== undefined,
      part: '',
      parts: '',
    };
    const scope = { fields: deck, outer: { fields: { values, path: [] } } };
    // Copying is quicker when it adds no key.
    const unset = { hidden: undefined, runOn: undefined, onCramped: undefined };
    this.context = { ...sources, ...format, ...unset, scale: 1, scope, isMirrored: false, drawn: { items: 0 } };
  }

  /** A file of art by itself, as on a card that has this `colour`. */
  art(name: string, current: ColourRule, colour: string): ArtSymbol {
    return paintArt(name, current, onCardOf(colour, this.context));
  }

  /** A drawing in the colours that it has on a card. */
  coloured(picture: Art | Bitmap): ArtSymbol | Bitmap {
    return symbolOrBitmap(picture, this.context);
  }

  /** Cards that look alike get the very same frame, and a layer that an earlier card has is a `shared` group. */
  paint(name: string, all: Fields, { runOn, onCramped }: Painting = {}): Frame {
    const { frames, layers, scale } = this.face(name);
    const { fields, hidden } = this.withoutAnswer(name, all);
    const known = frames.find(fields);
    if (known) return known;

    const { size, bleed, scope: outer } = this.context;
    const drawn = { items: 0 };
    const items = layers.flatMap(({ item, groups }, index): FrameItem[] => {
      const group = groups.find(fields);
      if (group) return group.items.length > 0 ? [group] : [];
      const context = {
        ...this.context,
        scale,
        runOn,
        onCramped,
        drawn,
        hidden,
        scope: { fields, outer, asked: groups.asked },
      };
      const fresh = drawItem(item, { x: 0, y: 0, ...size }, context, { path: ['faces', name, index], parts: [] });
      for (const asked of groups.asked) frames.asked.add(asked);
      groups.keep(fields, { kind: 'group', shared: true, items: fresh });
      return fresh;
    });
    const frame = { width: size.width, height: size.height, bleed, items };
    frames.keep(fields, frame);
    return frame;
  }

  /** Tries a face as a part of a passage, for its verses' boxes. Nothing is kept or reported. */
  measure(name: string, all: Fields, runOn: RunOn): { boxes: VerseBox[]; problems: Diagnostic[] } {
    const [boxes, problems]: [VerseBox[], Diagnostic[]] = [[], []];
    const { fields, hidden } = this.withoutAnswer(name, all);
    const { size, scope: outer, template } = this.context;
    const context: Context = {
      ...this.context,
      scale: this.face(name).scale,
      hidden,
      runOn,
      scope: { fields, outer },
      drawn: { items: 0 },
      onMeasure: (box) => boxes.push(box),
      report: (problem) => problems.push(problem),
    };
    drawAll(own(template.faces, name) ?? [], { x: 0, y: 0, ...size }, context, { path: ['faces', name], parts: [] });
    return { boxes, problems };
  }

  /** Reports a face that the template lacks, where the card names it. */
  requireFaces({ fields, ...card }: PrintedCard): void {
    const { template, report, locateInDeck } = this.context;
    for (const side of ['front', 'back'] as const) {
      if (own(template.faces, card[side])) continue;
      const known = Object.keys(template.faces).filter((name) => name !== 'panel');
      const hint = `${suggest(card[side], known)} A face of your own goes under \`faces\` in templates/cards.yaml.`;
      const message = `There is no face called ${quote(card[side])}.`;
      report(error(locateInDeck([...fields.path, side]), 'unknown-face', message, hint, { faces: known.join(', ') }));
    }
  }

  /** The fields whose words a face prints, on any card. */
  fieldsOn(name: string): ReadonlySet<string> {
    return this.face(name).printed;
  }

  /** Whether the face, as drawn so far, shows any of these fields. */
  shows(name: string, { values }: Fields): boolean {
    return [...this.face(name).frames.asked].some((asked) => Object.hasOwn(values, asked));
  }

  /** Undefined when the template's `look` has a problem. */
  look(): Look | undefined {
    return resolveLook({ ...this.context, bleed: 0, ink: 'full' });
  }

  private withoutAnswer(name: string, all: Fields): { fields: Fields; hidden: string | undefined } {
    const hidden = this.answerToHide(name, all);
    return { hidden, fields: hidden ? { ...all, values: { ...all.values, [hidden]: '', asking: true } } : all };
  }

  /** A deck's own template may swap the sides, or leave the answer off the other one, which would then lose it. */
  private answerToHide(name: string, { quiz }: Fields): string | undefined {
    if (!quiz) return undefined;
    const { faces, question, answer } = quiz;
    const asks = (face: string): boolean => this.face(face).printed.has(question);
    const answers = (face: string): boolean => !asks(face) && this.face(face).printed.has(answer);
    return asks(name) && faces.some(answers) ? answer : undefined;
  }
}

function resolveLook(context: Context): Look | undefined {
  const { look, faces } = context.template;

  function attempt<T>(key: keyof LookRule, make: () => T): T | undefined {
    try {
      return make();
    } catch (cause) {
      context.report(diagnosticOf(cause, context.locateInTemplate(['look', key])));
      return undefined;
    }
  }

  function panel(width: number, height: number): Frame {
    const inPanel = { ...context, size: { width, height }, drawn: { items: 0 } };
    const where = { path: ['faces', 'panel'], parts: [] };
    const items = drawAll(own(faces, 'panel') ?? [], { x: 0, y: 0, width, height }, inPanel, where);
    return { width, height, items };
  }

  // A symbol that is missing is reported from the card that shows it.
  function symbol(name: string, ink: Colour): ArtSymbol | undefined {
    const colour = toHex(ink);
    return attempt('emblem', () => paintArt(`symbols/${name}`, colour, onCardOf(colour, context)));
  }

  const [dark, accent, paper] = (['dark', 'accent', 'paper'] as const).map((key) =>
    attempt(key, () => resolveColour(look[key], context)),
  );
  const [display, body, sans] = (['display', 'body', 'sans'] as const).map((key) =>
    attempt(key, () => resolveFont(look[key], context)),
  );
  const emblem = attempt('emblem', () => paintArt(look.emblem, look.accent, context));
  const logo = attempt('emblem', () => logoOf(context));
  const family = body && attempt('body', () => chosenFamily(context));
  const picture: Look['picture'] = (path) => symbolOrBitmap(context.assets.pictureInDeck(path), context);
  // Once now, so that its faults are reported with the rest.
  panel(context.size.width, context.size.height);
  return dark && accent && paper && display && body && sans && emblem
    ? {
        dark,
        accent,
        paper,
        display,
        body,
        sans,
        writing: context.writing,
        emblem,
        panel,
        symbol,
        logo,
        family,
        picture,
      }
    : undefined;
}

/** For art that is drawn on no card, since its colours may be made from a card's. */
function onCardOf(colour: string, context: Context): Context {
  return { ...context, scope: { fields: { values: { colour }, path: [] }, outer: context.scope } };
}

function chosenFamily({ assets: { inChosenFont }, locateInDeck }: Context): Family | undefined {
  if (!inChosenFont) return undefined;
  const style = (name: string): Font =>
    blaming(
      () => locateInDeck(['font']),
      () => inChosenFont(bundledFont(`CrimsonPro-${name}`)),
    );
  return { regular: style('Regular'), italic: style('Italic'), bold: style('Bold') };
}
