// The verses whose words must be picked or typed before they can be printed, as after a change of translation.
import { hasVerses } from '../../../deck/fields.js';
import { unique } from '../../../rules/lists.js';
import { counted } from '../../../rules/wording.js';
import {
  type CardView,
  type DeckView,
  type FormEdit,
  type FormValues,
  lacksWords,
  type ProblemView,
} from '../../protocol.js';

/** More names than this would bury what follows them. */
const MOST_NAMED = 70;

export interface Wordless {
  readonly key: string;
  readonly label: string;
  readonly problem: ProblemView;
  /** Whether its card overflows. One that lacks its words is laid out with the whole verse. */
  readonly isTooLong: boolean;
  /** None for a setting, such as a motto. */
  readonly card?: CardView;
  /** The field or the setting that holds the verse, unless it is a card's own. */
  readonly field?: string;
  /** Of a setting's verse. Its edit must give this again. */
  readonly printedAs?: unknown;
}

export function wordlessIn(view: DeckView): Wordless[] {
  const cards = new Map(view.cards.map((card) => [card.id, card]));
  const overfull = new Set(view.problems.flatMap(({ code, card }) => (code === 'text-too-long' && card) || []));
  const found = view.problems.flatMap((problem): Wordless[] => {
    const { code, entry, field = 'ref' } = problem;
    const list = view.lists.find(({ name }) => name === entry?.list);
    const card = cards.get(problem.card ?? '');
    const isOwn = !!list && hasVerses(list) && ['ref', 'text'].includes(field);
    const wantsFewer = code === 'text-too-long' && isOwn && !view.typedWords;
    if (!(lacksWords(problem) || wantsFewer) || (list && !card?.entry)) return [];
    const { label: holder = field } = (list ?? view.settings)?.fields[field] ?? {};
    const label = isOwn ? card?.label : card ? `${card.label} (${holder})` : holder;
    const printedAs = card ? undefined : (view.settings?.values[field] as FormValues | undefined)?.label;
    const isTooLong = overfull.has(card?.id ?? '');
    const own = isOwn ? undefined : field;
    return [{ key: JSON.stringify([entry, own]), label: label ?? '', problem, isTooLong, card, field: own, printedAs }];
  });
  return [...new Map(found.toReversed().map((each) => [each.key, each])).values()].reverse();
}

/** `text` is null for the whole verse. */
export function wordsEdit(
  { card, field, printedAs }: Wordless,
  verse: { ref?: string; text: string | null },
): FormEdit {
  if (!card) return { type: 'change-deck', [field ?? '']: { ...verse, label: printedAs } };
  return { type: 'change-card', card: card.entry?.handle, ...(field ? { fields: { [field]: verse } } : verse) };
}

/** What the card or the setting that a problem is about is called. */
function subjectOf({ cards, settings }: DeckView, { card, entry, field = '' }: ProblemView): string | undefined {
  if (card !== undefined) return cards.find(({ id }) => id === card)?.label;
  if (!entry) return settings?.fields[field]?.label;
  let before = entry.index;
  return cards.find((each) => each.group === entry.list && each.entry && before-- === 0)?.label;
}

/** What a change of translation would bring, with the cards that it leaves without words as one warning. */
export function summarised(view: DeckView, problems: readonly ProblemView[]): ProblemView[] {
  const wordless = problems.filter((each) => lacksWords(each) && each.severity === 'warning');
  const names = unique(wordless.map((each) => subjectOf(view, each) ?? '')).filter(Boolean);
  const unnamed = names.length - MOST_NAMED;
  const listed = names.slice(0, MOST_NAMED).join('; ') + (unnamed > 0 ? `; and ${unnamed} more` : '');
  const areTyped = wordless.some(({ code }) => code === 'missing-text');
  const cards: ProblemView = {
    severity: 'warning',
    code: 'wordless',
    message: `${counted(names.length, 'verse')} will need words ${areTyped ? 'typed' : 'picked again'}.`,
    hint: `${listed}. You are taken through them once this is saved.`,
  };
  return [...(names.length > 0 ? [cards] : []), ...problems.filter((each) => !wordless.includes(each))];
}
