// Edits arrive as JSON from programs and pages. Only their shape is checked here; the deck's schemas judge the values.

import { join } from 'node:path';
import { diagnosticOf, refusal } from '../../core/error.js';
import { startOf } from '../../core/files.js';
import { memoizeWeakly } from '../../core/memoize.js';
import type { Diagnostic } from '../../core/problem.js';
import { quote, shortList, suggest } from '../../core/wording.js';
import { KINDS, kindOf } from '../../kinds/index.js';
import type { Kind } from '../../kinds/kind.js';
import { SETTINGS } from '../common-fields.js';
import { type Field, hasOwnIds, hasVerses } from '../fields.js';
import type { LoadedDeck } from '../load.js';
import { isMapping, type Mapping } from '../yaml/values.js';
import { cardRules } from './cards.js';
import { declaringRules } from './declaring.js';
import { Draft, type Texts } from './draft.js';
import { listRules } from './lists.js';
import { ownCardRules } from './own-cards.js';
import { References } from './references.js';
import { changesTo, DECLARED, type EditRule } from './rule.js';
import { changeDeck } from './settings.js';
import { badEdit, faultIn, tidied, tidiedLines, unmet } from './shapes.js';

export interface EditDiagnostic extends Diagnostic {
  /** The index of the edit that it is about, where that is known. */
  readonly edit?: number;
}

interface Applied {
  /** The new text of each file that changes, without the edits that were refused. */
  readonly texts: Texts;
  readonly diagnostics: EditDiagnostic[];
  readonly draft: Draft;
}

type Rules = ReadonlyMap<string, EditRule>;

/** Makes the edits in order, on the texts alone. Whether the deck is then right is for `loadDeck` to say. */
export function applyEdits(loaded: LoadedDeck, texts: Texts, edits: readonly unknown[]): Applied {
  const kind = kindOf(loaded.deck);
  const draft = new Draft(kind, loaded, new References(loaded), texts);
  const at = startOf(join(loaded.folder, 'deck.yaml'));
  const diagnostics: EditDiagnostic[] = [];
  const attempt = <T>(step: () => T, edit?: number): T | undefined => {
    try {
      return step();
    } catch (cause) {
      diagnostics.push({ ...diagnosticOf(cause, at), edit });
      return undefined;
    }
  };
  for (const [index, given] of edits.entries()) {
    draft.edit = index;
    attempt(() => applyEdit(draft, rulesOf(draft.kind), isMapping(given) ? given : {}), index);
  }
  for (const note of draft.notes) diagnostics.push({ ...at, severity: 'warning', ...note });
  return { texts: attempt(() => draft.write()) ?? {}, diagnostics, draft };
}

const rulesOf = memoizeWeakly((kind: Kind): Rules => {
  const settings = { subject: 'settings', takes: changesTo({ ...SETTINGS, ...kind.settings }), apply: changeDeck };
  const ofLists = kind.lists
    .filter((list) => !hasVerses(list))
    .map((list) => (hasOwnIds(list) ? ownCardRules(list) : listRules(list)));
  const ofFields = kind.lists.filter((list) => list.declarable).map(declaringRules);
  return new Map(
    [cardRules(kind), ...ofLists, ...ofFields, { 'change-deck': settings }, kind.edits?.rules ?? {}].flatMap(
      Object.entries,
    ),
  );
});

function applyEdit(draft: Draft, rules: Rules, { type: typed, ...given }: Mapping): void {
  const type = typeof typed === 'string' ? typed : '';
  const rule = rules.get(type);
  if (!rule) {
    refuseAsAnothers(draft.kind, (others) => others.get(type)?.subject);
    throw badEdit(`There is no edit of the type ${quote(type)}.`, suggest(type, [...rules.keys()]));
  }
  for (const [key, value] of Object.entries(given)) {
    if (value === undefined || Object.hasOwn(rule.takes, key)) continue;
    const fieldIn = (others: Rules): Field | undefined => others.get(type)?.takes[key];
    const isAnothers = KINDS.some((kind) => fieldIn(rulesOf(kind)));
    // To take away, or say no to, what only another kind has asks for nothing.
    if (isAnothers && (value === null || value === false)) continue;
    if (draft.kind.lists.some(({ fields }) => fields[key]?.isDeclared)) {
      throw badEdit(`${quote(type)} takes no ${quote(key)}.`, `Give a declared field under \`fields\`.`);
    }
    refuseAsAnothers(draft.kind, (others) => listBehind(fieldIn(others)));
    if (isAnothers) {
      const message = `${quote(key)} has no meaning in a ${quote(draft.kind.name)} deck.`;
      throw refusal({ code: 'unknown-key', message, hint: 'Leave it out.' });
    }
    throw badEdit(`${quote(type)} takes no ${quote(key)}.`, suggest(key, Object.keys(rule.takes)));
  }
  const edit: Mapping = { type };
  for (const [key, field] of Object.entries(rule.takes)) {
    const value = given[key];
    if (value === undefined && !field.required) continue;
    const wanted = value === null && field.nullable ? undefined : unmet(field, value);
    if (wanted) {
      throw badEdit(
        `${quote(key)} must be ${wanted}.`,
        `Correct it in the ${quote(type)} edit.`,
        faultIn(field, value),
      );
    }
    const keepsLines = key === 'text' && typeof value === 'string' && !draft.references.bible?.translation;
    // Each declared field is tidied in the way of its own type.
    edit[key] = field === DECLARED ? value : keepsLines ? tidiedLines(value) : tidied(value);
  }
  rule.apply(draft, edit as never);
}

/** The list that a field leads to, or that a flag chooses. */
function listBehind(field: Field | undefined): string | undefined {
  const [inner] = Object.values(field?.of?.fields ?? {});
  return field?.type === 'flag' ? field.label : (field?.to ?? inner?.to);
}

/** Throws if the rules of other kinds have a name for what this one lacks. */
function refuseAsAnothers({ name }: Kind, subjectIn: (rules: Rules) => string | undefined): void {
  const others = KINDS.filter((kind) => subjectIn(rulesOf(kind)));
  const subject = others[0] && subjectIn(rulesOf(others[0]));
  if (!subject) return;
  const names = others.map((kind) => quote(kind.name));
  const hint = `That is for a ${shortList(names, 'or')} deck.`;
  throw refusal({ code: 'wrong-kind', message: `A ${quote(name)} deck has no ${subject}.`, hint });
}
