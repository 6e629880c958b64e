// An entry as a person would type it into a row.
import { formatReference } from '../rules/references.js';
import type { MarkedVerse } from '../scripture/marks.js';
import { withLineBreaks } from '../scripture/typed-lines.js';
import type { Entry } from './entries.js';
import { asTyped } from './numbering.js';
import type { Bible } from './translation.js';
import type { VerseRead } from './verses.js';
import { isMapping, type Mapping, mapValues } from './yaml/values.js';

/** `ref`, `text`, `redLetter` and `label`. The red-letter flag is given only where it was set by hand. */
function verseCells({ verse, passage }: VerseRead, typed: unknown, bible: Bible): Mapping | undefined {
  if (!verse || !passage) return undefined;
  const ref = asTyped(bible, passage, formatReference(passage, bible.bookNames)).replaceAll('–', '-');
  const { uncurled: text = verse.text, marks } = verse as MarkedVerse;
  const { redLetter, label } = isMapping(typed) ? typed : ({} as Mapping);
  return { ref, text: bible.translation ? text : withLineBreaks(text, marks), redLetter, label };
}

/** The parts of a verse field. It has `text` only where that was typed, so that its reference can be changed alone. */
function quotationOf({ quoted, value }: Entry, name: string, bible: Bible | undefined): Mapping | undefined {
  const typed: unknown = value?.[name];
  const cells = bible && quoted?.[name] && verseCells(quoted[name], typed, bible);
  return cells && { ...cells, text: isMapping(typed) && typed.text !== undefined ? cells.text : undefined };
}

/** By the names of `flatFields`. */
export function cellsOf(entry: Entry, bible: Bible | undefined): Mapping {
  const cells: Mapping = { ...entry.sound, ...(bible && verseCells(entry, entry.value, bible)) };
  for (const name of Object.keys(entry.quoted ?? {})) {
    const { ref, ...parts } = quotationOf(entry, name, bible) ?? {};
    cells[name] = ref;
    for (const [part, value] of Object.entries(parts)) cells[`${name}.${part}`] = value;
  }
  return mapValues(cells, (value) => value);
}
