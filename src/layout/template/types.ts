// A card template, as schemas/card-template.schema.json describes it.
import type { CardSize } from '../../core/card-size.js';
import type { Align, VerticalAlign } from '../paragraph.js';

/** `4mm`, `10pt`, `0.25in`, `50%`, or 0. */
export type Length = string | 0;

/** A named colour, `#rrggbb`, a `{field}`, a mixture, or the first of a list that reads on a ground. */
export type ColourRule =
  | string
  | { readonly mix: ColourRule; readonly with: ColourRule; readonly share: string }
  | { readonly readable: readonly ColourRule[]; readonly on: ColourRule };

/** Along each axis, two of the three. Without edges the box is centred; without a size it fills its parent. */
export interface BoxRule {
  readonly left?: Length;
  readonly right?: Length;
  readonly width?: Length;
  readonly top?: Length;
  readonly bottom?: Length;
  readonly height?: Length;
  readonly inset?: Length;
}

interface ItemBase extends BoxRule {
  /** A field that is set, or a comparison such as `cost > 2`. */
  readonly when?: string;
  readonly unless?: string;
  readonly rotate?: number;
  /** Whether a right-to-left deck turns it round. By default it does as the item that it is in, and a face does not. */
  readonly mirror?: boolean;
  /** Edges that touch the card's edge reach into the bleed. */
  readonly bleed?: boolean;
  /** In a stack: the least that its height may be, and whether it takes the room that is left over. */
  readonly minHeight?: Length;
  readonly grow?: boolean;
}

export interface ShapeItem extends ItemBase {
  /** `rect`, `ellipse`, or SVG path data in a box of 100 by 100. */
  readonly shape: string;
  readonly radius?: Length;
  readonly fill?: ColourRule;
  readonly stroke?: ColourRule;
  readonly strokeWidth?: Length;
}

export interface TypeRule {
  readonly font?: string;
  readonly colour?: ColourRule;
  readonly tracking?: number;
  readonly capitals?: boolean;
}

interface ParagraphRule extends ItemBase, TypeRule {
  readonly size: Length;
  readonly minSize?: Length;
  readonly margin?: Length;
  readonly leading?: number;
  readonly maxLines?: number;
  readonly align?: Align;
  readonly valign?: VerticalAlign;
  /** Whether LORD and the like are set in small capitals. By default they are in a verse, and not in a text. */
  readonly smallCapitals?: boolean;
}

export interface TextRun extends TypeRule {
  readonly text: string;
  readonly scale?: number;
}

export interface TextItem extends ParagraphRule {
  readonly text: string | readonly TextRun[];
}

export interface VerseItem extends ParagraphRule {
  /** The field that holds the verse. */
  readonly verse: string;
  readonly comfortableSize?: Length;
  readonly italic?: string;
  readonly red: ColourRule;
}

export interface ArtItem extends ItemBase {
  readonly art: string;
  readonly colour?: ColourRule;
}

export interface PatternItem extends ItemBase {
  readonly pattern: string;
  readonly tile: Length;
  readonly radius?: Length;
  readonly colour?: ColourRule;
}

export interface PictureItem extends ItemBase {
  readonly picture: string;
  readonly fit?: 'contain' | 'cover';
  readonly radius?: Length;
}

export interface LogoItem extends ItemBase {
  /** The colour that it stands on. */
  readonly logo: ColourRule;
  readonly stroke?: ColourRule;
}

export interface GroupItem extends ItemBase {
  readonly items: readonly Item[];
  /** Repeats the items for each entry of this list field, or as often as this number says, in equal cells of at most `step`. */
  readonly each?: string;
  readonly direction?: 'down' | 'across';
  readonly step?: Length;
  readonly pack?: 'start' | 'centre' | 'end';
  /** Sets the items one after another, `gap` apart. Across, they wrap into rows of cells no narrower than `minStep`. */
  readonly stack?: 'down' | 'across';
  readonly gap?: Length;
  readonly minStep?: Length;
}

interface UseItem extends ItemBase {
  readonly use: string;
}

export type Item =
  ShapeItem | TextItem | VerseItem | ArtItem | PatternItem | PictureItem | LogoItem | GroupItem | UseItem;

export interface LookRule {
  readonly dark: ColourRule;
  readonly accent: ColourRule;
  readonly paper: ColourRule;
  readonly display: string;
  readonly body: string;
  readonly sans: string;
  readonly emblem: string;
}

export interface CardTemplate {
  readonly fonts: Readonly<Record<string, string>>;
  readonly colours: Readonly<Record<string, ColourRule>>;
  /** Stand in for `colours` of the same name in the ink-saving style. */
  readonly savingColours: Readonly<Record<string, ColourRule>>;
  readonly look: LookRule;
  readonly parts: Readonly<Record<string, readonly Item[]>>;
  readonly faces: Readonly<Record<string, readonly Item[]>>;
  /** For each face, the sizes that its file names. */
  readonly writtenFor: Readonly<Record<string, readonly CardSize[]>>;
}
