// An import's hints name the command's options. In the studio each of those is a control.
import type { Diagnostic, Problem } from '../../core/problem.js';
import { shortList } from '../../core/wording.js';
import { CHOICE_LABELS } from '../lists.js';
import type { ProblemView } from '../protocol.js';
import { inFormWords } from './wording.js';

const tick = (choice: keyof typeof CHOICE_LABELS): string => `tick “${CHOICE_LABELS[choice]}”`;
const FILL_IN = `Fill it in, or give a “${CHOICE_LABELS.category}”.`;
const CHOOSE_SHEET = `Choose the one that you want under “${CHOICE_LABELS.sheet}”.`;

export const AS_CATEGORY = `If it is a category, ${tick('newCategories')}.`;

const HINTS: Readonly<Record<string, string>> = {
  'several-sheets': CHOOSE_SHEET,
  'hidden-sheet': CHOOSE_SHEET,
  'no-category': FILL_IN,
  'no-reference': 'Fill it in, or leave the row out.',
  'part-of-verse': `If they are just a reminder of it, put them in brackets, or ${tick('ignoreText')}.`,
  'translation-mismatch': `Choose that translation for the deck, or ${tick('ignoreText')}.`,
  'unused-column':
    'If it belongs on the cards, head it with the name of one of their fields. A deck’s own are under Fields.',
  'duplicate-book': `To give that card this verse instead, ${tick('replace')}.`,
  'empty-cell': `To empty the field, ${tick('replace')}.`,
};

export function lacksPicture({ code }: Pick<Problem, 'code'>): boolean {
  return code === 'unknown-picture' || code === 'outside-folder';
}

/** Those that a form meets in the same way. */
const AS_IN_FORMS = ['unknown-book', 'ambiguous-numbering'];

function hintOf(problem: Problem & Pick<Diagnostic, 'field'>): string {
  const { code, hint, values, field } = problem;
  if (AS_IN_FORMS.includes(code)) return inFormWords(problem).hint;
  if (lacksPicture(problem)) return 'Drop it on the box for pictures, above the rows, or mend its name.';
  if (values?.wordsOf) return `${hint}\nTo print the deck’s own words, ${tick('ignoreText')}.`;
  if (values?.remedy === 'paste') return 'Open it, copy the list, and paste that here.';
  if (code === 'unknown-category' && values?.category) return `Mend its name, or ${tick('newCategories')}.`;
  if (code === 'missing-key' && field === 'category') return FILL_IN;
  if (code === 'text-too-long' && (field === 'ref' || field === 'text')) {
    return 'Choose fewer verses, or give the words to print beside the reference.';
  }
  return HINTS[code] ?? hint;
}

/** `rows` are named, for a problem that cannot be shown beside them. */
export function listProblemOf(problem: Problem & Partial<Diagnostic>, rows: readonly number[] = []): ProblemView {
  const { severity = 'error', code, message } = problem;
  const place = rows.length > 0 ? `${rows.length > 1 ? 'Rows' : 'Row'} ${shortList(rows)}` : undefined;
  return { severity, code, message, hint: hintOf(problem), place };
}
