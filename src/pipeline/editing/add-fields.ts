// The `fields` of `add`, and the adding of a card that goes by an id of its own.
import { refusal } from '../../core/error.js';
import { quote, suggest } from '../../core/wording.js';
import { IdIndex } from '../../deck/edit/id-index.js';
import { nameKey } from '../../deck/edit/names.js';
import { References } from '../../deck/edit/references.js';
import type { Edit } from '../../deck/edit/types.js';
import { type FieldTable, type List, namesOfType } from '../../deck/fields.js';
import { asEditFields, flatFields, nested } from '../../deck/flat-fields.js';
import { headingsOf } from '../../deck/import/columns.js';
import { readValue } from '../../deck/import/values.js';
import type { LoadedDeck } from '../../deck/load.js';
import { isMapping, type Mapping, mapValues } from '../../deck/yaml/values.js';
import { isChapters } from '../../rules/references.js';
import type { AddOptions } from './add.js';

/** By the names of `flatFields`. A name is matched as a heading is, and a text is read as a cell. Throws a `refusal`. */
export function readFields(fields: FieldTable, given: AddOptions['fields'] = {}): Mapping {
  const columns = flatFields(fields);
  const headings = Object.entries(headingsOf(columns));
  const parts = Object.entries(given).flatMap(([typed, value]): [string, unknown][] =>
    isMapping(value)
      ? Object.entries(value).map(([part, each]) => [part === 'ref' ? typed : `${typed}.${part}`, each])
      : [[typed, value]],
  );
  const values: Mapping = {};
  for (const [typed, value] of parts) {
    const [name = ''] = headings.find(([, keys]) => keys.includes(nameKey(typed))) ?? [];
    const field = columns[name];
    if (!field) {
      const known = Object.keys(columns);
      const hint = known.length > 0 ? suggest(typed, known) : 'Its cards have none to give in this way.';
      throw refusal({ code: 'unknown-key', message: `There is no field ${quote(typed)}.`, hint });
    }
    if (name in values)
      throw refusal({ code: 'duplicate-key', message: `${quote(name)} is given twice.`, hint: 'Give it once.' });
    values[name] = typeof value !== 'string' ? value : value.trim() === '' ? null : readValue(value.trim(), field);
  }
  return values;
}

/** For a card with a verse: those of its fields that have no option of their own, as an edit holds them. */
export function furtherFields({ fields }: List, given: AddOptions['fields']): Mapping {
  const free = mapValues(fields, (field, name) =>
    field.isDeclared || name === 'copies' || name === 'picture' ? field : undefined,
  );
  return asEditFields(free, nested(free, readFields(free, given)));
}

/**
 * `typed` is the card to replace. For a new card it goes into the first verse field if it names verses, and otherwise
 * into the first text. Throws a `refusal`.
 */
export function ownCardEdit(
  loaded: LoadedDeck,
  list: List,
  typed: string,
  options: AddOptions,
): { edit: Edit; held?: string } {
  const { category, number, text, label, answers, gold, whole, replace } = options;
  const values = readFields(list.fields, options.fields);
  const entries = (loaded.entries[list.name] ?? []).map(({ value }): Mapping => value ?? {});
  const ids = new IdIndex(list, entries);
  const held = replace ? ids.idOf(ids.require(typed || String(values.id ?? ''))) : undefined;
  const declared = mapValues(list.fields, (field) => (field.isDeclared ? field : undefined));
  const [verse] = namesOfType(declared, 'verse');
  if (typed && !replace) putTyped(typed, values, declared, new References(loaded));
  const ofVerse = mapValues({ text: whole ? null : text, label }, (value) => value);
  for (const [part, value] of Object.entries(verse ? ofVerse : {})) values[`${verse}.${part}`] = value;
  // An option that means nothing here is left in, for the edit to refuse.
  const others = { category, number, answers, gold, ...(!verse && ofVerse) };
  const fields = { ...others, ...asEditFields(list.fields, nested(list.fields, values)) };
  return {
    edit: (held ? { type: 'change-card', card: held, ...fields } : { type: 'add-card', ...fields }) as Edit,
    held,
  };
}

function putTyped(typed: string, values: Mapping, declared: FieldTable, references: References): void {
  const [[verse], [text]] = [namesOfType(declared, 'verse'), namesOfType(declared, 'text')];
  const passage = references.passageOf(typed);
  // "Ruth" and "Job 1" may be names. "Jhn 3:99" is a wrong reference, and no name.
  const citesVerses = passage
    ? !isChapters(passage) || passage.book === 'Ps'
    : /^\S.{0,30} \d+:\d[\d\s,:–-]*$/.test(typed);
  const isVerse = verse !== undefined && /\d/.test(typed) && (citesVerses || (passage && (!text || text in values)));
  const name = isVerse ? verse : text && !(text in values) ? text : 'id';
  if (name in values) {
    const hint = 'Give it once: after the folder, or with --field.';
    throw refusal({ code: 'duplicate-key', message: `${quote(name)} is given twice.`, hint });
  }
  values[name] = typed;
}
