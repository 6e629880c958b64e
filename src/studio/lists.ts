// What the server and the page say of a list that is being brought into a deck.
import { LIMITS } from '../core/limits.js';
import type { Field } from '../deck/fields.js';
import type { CardMeasures, ProblemView, Reply, Sketchbook } from './protocol.js';
import type { UploadLimit } from './uploads.js';

export const LIST_LIMIT: UploadLimit = { what: 'A list', bytes: LIMITS.fileBytes };
export const ROWS_ON_A_PAGE = 24;
/** The code of the refusal of a list that the server does not hold, as after a restart. */
export const LIST_FORGOTTEN = 'list-forgotten';

export interface HeldListReply extends Reply {
  /** What the page calls the list from here on. */
  readonly list?: string;
  /** Of a workbook. */
  readonly sheets?: readonly string[];
  /** Of a text file that is short enough to edit as text, if it was asked for. */
  readonly text?: string;
}

/** As for `import`. */
export interface ListChoices {
  readonly sheet?: string;
  readonly category?: string;
  readonly newCategories?: boolean;
  readonly ignoreText?: boolean;
  readonly replace?: boolean;
}

/** Hints name these controls. */
export const CHOICE_LABELS: Readonly<Record<keyof ListChoices, string>> = {
  sheet: 'Sheet',
  category: 'Category for rows without one',
  newCategories: 'Add new categories',
  ignoreText: 'Use only the references',
  replace: 'Replace what the deck has',
};

export interface ListQuestion {
  readonly list: string;
  /** By a row's key: its new cells, or null to leave it out. */
  readonly mends: Readonly<Record<string, readonly string[] | null>>;
  readonly choices: ListChoices;
  /** Counted from 0. */
  readonly page?: number;
  /** Only the rows that have a problem or a mend. */
  readonly troubled?: boolean;
}

/** A row is `unread` while a problem with the whole list keeps it from being read. */
export type RowState = 'new' | 'changed' | 'kept' | 'wrong' | 'left-out' | 'headings' | 'no-card' | 'unread';

export interface RowView {
  readonly key: string;
  readonly number: number;
  /** As the list has them, before any mend. */
  readonly cells: readonly string[];
  readonly state: RowState;
  readonly problems: readonly ProblemView[];
  /** The first few. Each one's front goes by its id in the sketchbook. */
  readonly cards: readonly { readonly id: string; readonly label: string }[];
  readonly cardCount: number;
}

/** It is `ok` if the list can be saved. Its problems are those of no one row. */
export interface ListReply extends Reply {
  readonly found?: ListFindings;
}

export interface ListFindings {
  /** Of the deck that the list was tried on. */
  readonly version: string;
  readonly added: number;
  readonly changed: number;
  readonly kept: number;
  readonly leftOut: number;
  /** The categories and the like that the list adds or changes. */
  readonly declared: readonly string[];
  /** The keys of the rows that have errors. */
  readonly wrong: readonly string[];
  /** How many rows name a picture that the deck does not have. */
  readonly lackingPictures: number;
  /** Those of a deck of the user's own design. */
  readonly fields: readonly Pick<Field, 'label' | 'type'>[];
  readonly troubledRows: number;
  readonly allRows: number;
  readonly headings?: { readonly number: number; readonly cells: readonly string[] };
  /** The choices that mean something in this deck. */
  readonly offers: readonly (keyof ListChoices)[];
  readonly page: number;
  readonly pages: number;
  readonly rows: readonly RowView[];
  readonly book?: Sketchbook;
  readonly card?: CardMeasures;
}
