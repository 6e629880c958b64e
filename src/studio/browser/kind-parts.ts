// What a kind may add to the page: the default export of its `browser/studio.tsx`, styled by the `studio.css` among
// its templates. A kind needs neither, since its declared lists and fields give it cards, groups and forms.
import type { ComponentType } from 'preact';
import type { Verse } from '../../rules/decks.js';
import type { CardView, DeckView, FormEdit, FormValues } from '../protocol.js';
import type { ControlProps } from './forms/fields.js';
import type { IconName } from './icons.js';

export interface KindParts {
  /** Links in the sidebar, between the categories and the settings. */
  readonly sections?: readonly StudioSection[];
  /** By a field's name, in place of the control of its type. */
  readonly controls?: Readonly<Record<string, ComponentType<ControlProps<never>>>>;
  /** By a card's `group`, in place of what its list says. */
  readonly groups?: Readonly<Record<string, Partial<CardGroup>>>;
  /** The fields that belong to a card's place, and so are not given to several at once. By default, `number`. */
  readonly placeFields?: readonly string[];
  /** The sentence over the fields that a deck declares. */
  readonly aboutFields?: string;
  /** For a verse that would take another card's place. Undefined leaves the usual edit. */
  displace?(view: DeckView, form: VerseFormState): Displacement | undefined;
}

export interface StudioSection {
  /** In the page's address. */
  readonly id: string;
  readonly name: string;
  readonly icon: IconName | { readonly strokes: string };
  /** `card` is the id of a card that the address names. */
  readonly View: ComponentType<{ card?: string }>;
}

export interface CardGroup {
  readonly one: string;
  readonly several: string;
  /** Where a card without a form gets its words from. */
  readonly note?: string;
  readonly link?: { readonly text: string; readonly section: string };
  /** What is removed along with one of them: `its answers`. */
  readonly goesWith?: string;
}

export interface VerseFormState {
  /** Undefined when a card is being added. */
  readonly card: CardView | undefined;
  readonly values: FormValues;
  /** The whole passage, once it has been found. */
  readonly verse: Verse | undefined;
  /** The usual one. */
  readonly edit: FormEdit;
}

export interface Displacement {
  readonly edits: readonly FormEdit[];
  /** Tells the user what will happen. */
  readonly note: string;
  /** The card that takes the verse, in place of a new one. */
  readonly replaces?: CardView;
}

/** The bundler takes in every file that fits this path, so there is no list of kinds to keep. */
export async function partsOf(kind: string | undefined): Promise<KindParts> {
  try {
    return (await import(`../../kinds/${kind}/browser/studio.tsx`)).default;
  } catch {
    return {};
  }
}
