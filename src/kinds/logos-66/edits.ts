import { refusal } from '../../core/error.js';
import { quote } from '../../core/wording.js';
import { COLOUR } from '../../deck/common-fields.js';
import type { Draft } from '../../deck/edit/draft.js';
import { listRules } from '../../deck/edit/lists.js';
import { moveRule } from '../../deck/edit/moves.js';
import { requireNamed } from '../../deck/edit/names.js';
import { changesTo, type EditRule, handle, type KindEdits } from '../../deck/edit/rule.js';
import type { EditOf } from '../../deck/edit/types.js';
import type { List } from '../../deck/fields.js';
import { isMapping, type Mapping } from '../../deck/yaml/values.js';
import { bookName } from '../../rules/books.js';
import type { Difficulty, Logos66Deck, Need, SpecialCardId } from '../../rules/decks.js';
import { BOOKS, OBJECTIVE, OBJECTIVES, SPECIALS } from './fields.js';

export type Logos66Edit =
  | {
      readonly type: 'change-objective';
      /** `A1` to `B5`. */
      readonly objective: string;
      readonly title?: string;
      readonly difficulty?: Difficulty;
      readonly needs?: readonly Need[];
    }
  | { readonly type: 'move-objectives'; readonly objectives: readonly string[]; readonly before?: string }
  | {
      readonly type: 'change-special';
      readonly special: SpecialCardId;
      readonly name?: string;
      readonly text?: string;
      readonly colour?: string;
    }
  | { readonly type: 'change-difficulty'; readonly difficulty: Difficulty; readonly colour: string }
  | {
      readonly type: 'change-book';
      /** As books.yaml has it, or its name. */
      readonly book: string;
      readonly name?: string | null;
      readonly abbreviation?: string | null;
      readonly category?: string;
      readonly emblem?: string | null;
      readonly description?: string | null;
    };

const CHANGE_BOOK = listRules(BOOKS)['change-book'] as EditRule;

export const edits: KindEdits = {
  rules: {
    'change-objective': {
      subject: 'objectives',
      takes: { objective: handle('Objective'), ...changesTo(OBJECTIVE) },
      apply: changeObjective,
    },
    ...moveRule('objectives', 'objectives', findObjective),
    'change-special': {
      subject: 'special cards',
      takes: { special: handle('Card'), ...changesTo(SPECIALS.fields) },
      apply: changeSpecial,
    },
    'change-book': { ...CHANGE_BOOK, apply: changeBook },
    'change-difficulty': {
      subject: 'difficulties',
      takes: { difficulty: OBJECTIVE.difficulty, colour: COLOUR },
      apply: changeDifficulty,
    },
  },
};

/** An objective is known by its place, and not by a field. */
function findObjective(draft: Draft, objective: string): { list: List; entry: Mapping } {
  const [, group, place] = /^([AB]) ?(\d)$/.exec(objective.toUpperCase()) ?? [];
  const list = group === 'A' || group === 'B' ? OBJECTIVES[group] : undefined;
  const entry = list && draft.items(list)[Number(place) - 1];
  if (list && isMapping(entry)) return { list, entry };
  const message = `There is no objective ${quote(objective)}.`;
  throw refusal({ code: 'unknown-objective', message, hint: 'Name one from A1 to B5.' });
}

function changeObjective(draft: Draft, { type, objective, ...fields }: EditOf<'change-objective'>): void {
  draft.assign(findObjective(draft, objective).entry, fields);
}

/** An entry under its English name shows another language's name and abbreviation, so neither can change alone. */
function changeBook(draft: Draft, edit: EditOf<'change-book'>): void {
  const { name, abbreviation } = edit;
  const entry = requireNamed(draft.entries(BOOKS), edit.book, BOOKS.noun, 'book');
  const shown = (draft.loaded.deck as Logos66Deck).books.find(({ id }) => bookName(id) === entry.name);
  const isTranslated = shown !== undefined && shown.name !== entry.name;
  const usual =
    isTranslated && (name ?? abbreviation) ? { name: name ?? null, abbreviation: abbreviation ?? null } : {};
  CHANGE_BOOK.apply(draft, { ...edit, ...usual } as never);
}

function changeSpecial(draft: Draft, { type, special, ...fields }: EditOf<'change-special'>): void {
  draft.assign(requireNamed(draft.entries(SPECIALS), special, 'card'), fields);
}

function changeDifficulty(draft: Draft, { difficulty, colour }: EditOf<'change-difficulty'>): void {
  const { settings } = draft;
  const others = isMapping(settings.difficulties) ? settings.difficulties : {};
  draft.assign(settings, { difficulties: { ...others, [difficulty]: colour } });
}
