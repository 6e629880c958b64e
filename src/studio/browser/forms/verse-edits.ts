// From what the verse form holds to the edits that say it.
import type { Answer, Edit } from '../../../deck/edit/types.js';
import type { Verse } from '../../../rules/decks.js';
import type { CardView, DeckView } from '../../protocol.js';

export interface VerseFields {
  readonly ref: string;
  /** Empty for the whole passage. */
  readonly text: string;
  readonly category?: string;
  readonly number?: number;
  readonly answers?: readonly Answer[];
  readonly gold?: boolean;
}

export interface Plan {
  readonly edits: readonly Edit[];
  /** In Bible Cards, the card that gives up its verse or its place. */
  readonly displaced?: CardView;
}

function excerptOf(text: string, whole: Verse | undefined): string | undefined {
  return text === '' || text === whole?.text ? undefined : text;
}

export function planAddition({ deck, cards }: DeckView, fields: VerseFields, whole: Verse | undefined): Plan {
  const { ref, category, number, answers, gold } = fields;
  const text = excerptOf(fields.text, whole);
  const isOfBook = ({ handle }: CardView): boolean => !!whole && !!handle?.startsWith(`${whole.book}.`);
  const displaced = deck?.kind === 'bible-cards' ? cards.find(isOfBook) : undefined;
  if (displaced) return { edits: [{ type: 'replace-verse', ref, text: text ?? null }], displaced };
  return { edits: [{ type: 'add-card', ref, text, category, number, ...(gold ? { gold } : { answers }) }] };
}

export function planChange(
  { deck, cards }: DeckView,
  { id, handle: card = '', ...saved }: CardView,
  changes: Partial<VerseFields>,
  whole: Verse | undefined,
): Plan {
  const { ref, answers } = changes;
  const text = changes.text === undefined ? undefined : (excerptOf(changes.text, whole) ?? null);
  const { category, number } = { ...saved, ...changes };
  const holdsPlace = (other: CardView): boolean =>
    other.id !== id && other.category === category && other.number === number;
  const isMoved = category !== saved.category || number !== saved.number;
  const displaced = deck?.kind === 'bible-cards' && isMoved ? cards.find(holdsPlace) : undefined;
  const change = { type: 'change-card', card, ref, text, answers } as const;
  if (displaced) return { edits: [{ type: 'swap-cards', card, with: displaced.handle ?? '' }, change], displaced };
  return {
    edits: [{ ...change, category: changes.category, number: 'number' in changes ? (number ?? null) : undefined }],
  };
}
